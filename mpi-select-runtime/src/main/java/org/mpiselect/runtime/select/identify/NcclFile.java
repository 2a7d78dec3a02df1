package org.mpiselect.runtime.select.identify;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.mpiselect.runtime.platform.Host;

/** Judges a candidate for NCCL by its file, without loading it. */
public final class NcclFile {
    private static final String MARK = "ncclCommInitRank";

    /** The youngest of the functions that are called. */
    private static final String SINCE_2_13 = "ncclGetLastError";

    private NcclFile() {}

    public static void requireUsable(Path library, Host host) throws UnusableLibraryException {
        Set<String> symbols =
                LibraryFile.loadable(library, host, List.of(MARK, SINCE_2_13)).symbols();
        if (!symbols.contains(MARK)) {
            throw new UnusableLibraryException("It is not NCCL: it does not define " + MARK + ".");
        }
        if (!symbols.contains(SINCE_2_13)) {
            throw new UnusableLibraryException("It is older than NCCL 2.13: it does not define " + SINCE_2_13 + ".");
        }
    }
}

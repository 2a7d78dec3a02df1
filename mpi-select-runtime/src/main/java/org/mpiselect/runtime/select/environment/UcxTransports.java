package org.mpiselect.runtime.select.environment;

import java.util.ArrayList;
import java.util.List;
import org.mpiselect.runtime.platform.NameList;

/** A value of {@code UCX_TLS}: a list with aliases, {@code \exact} names and {@code name:aux} for set-up only. */
final class UcxTransports {
    static final String VARIABLE = "UCX_TLS";
    static final UcxTransports ALL = new UcxTransports(NameList.EVERYTHING);

    static final List<String> VERBS =
            List.of("rc_verbs", "rc_mlx5", "ud_verbs", "ud_mlx5", "dc_mlx5", "gga_mlx5", "rc_gda");

    private final NameList list;

    private UcxTransports(NameList list) {
        this.list = list;
    }

    /**
     * Reads a value as it was meant. {@code all} beside other names, which UCX refuses, means all.
     *
     * @throws IllegalArgumentException if it both allows and denies, or denies everything
     */
    static UcxTransports parse(String text) {
        NameList list = NameList.parse(text);
        if (list.deny() && list.names().contains("all")) {
            throw new IllegalArgumentException("it denies every transport");
        }
        return list.names().contains("all") ? ALL : new UcxTransports(list);
    }

    /** Returns the transports that a word lets carry data. */
    static List<String> members(String word) {
        return switch (word) {
            case "mm" -> List.of("posix", "sysv", "xpmem");
            case "sm", "shm" -> List.of("posix", "sysv", "xpmem", "knem", "cma");
            case "rc" -> List.of("rc_mlx5", "rc_verbs");
            case "rc_v" -> List.of("rc_verbs");
            case "rc_x" -> List.of("rc_mlx5");
            case "ud" -> List.of("ud_mlx5", "ud_verbs");
            case "ud_v" -> List.of("ud_verbs");
            case "ud_x" -> List.of("ud_mlx5");
            case "dc", "dc_x" -> List.of("dc_mlx5");
            case "ib" -> List.of("rc_verbs", "rc_mlx5", "ud_verbs", "ud_mlx5", "dc_mlx5", "gga_mlx5", "rc_gda", "srd");
            case "gga" -> List.of("gga_mlx5");
            case "gaudi" -> List.of("gaudi_gdr");
            case "ugni" -> List.of("ugni_smsg", "ugni_rdma");
            case "cuda" -> List.of("cuda_copy", "cuda_ipc", "gdr_copy");
            case "rocm" -> List.of("rocm_copy", "rocm_ipc", "rocm_gdr");
            case "ze" -> List.of("ze_copy", "ze_ipc", "ze_gdr");
            default -> word.endsWith(":aux") ? List.of() : List.of(word.startsWith("\\") ? word.substring(1) : word);
        };
    }

    boolean isAll() {
        return list.names().isEmpty();
    }

    boolean isDenyList() {
        return list.deny();
    }

    boolean allows(String transport) {
        for (String word : list.names()) {
            if (members(word).contains(transport)) {
                return !list.deny();
            }
        }
        return list.deny();
    }

    boolean allowsAny(List<String> transports) {
        for (String transport : transports) {
            if (allows(transport)) {
                return true;
            }
        }
        return false;
    }

    /** Returns a list that allows what a word names, and is otherwise the same. */
    UcxTransports with(String word) {
        return list.deny() ? removing(word) : adding(word);
    }

    /** Returns a list that does not allow what a word names, and is otherwise the same. */
    UcxTransports without(String word) {
        return list.deny() ? adding(word) : removing(word);
    }

    private UcxTransports adding(String word) {
        List<String> words = new ArrayList<>(list.names());
        for (String transport : members(word)) {
            if (allows(transport) == list.deny()) {
                words.add(word);
                return new UcxTransports(new NameList(list.deny(), words));
            }
        }
        return this;
    }

    /** An alias that loses a member gives way to its other members. */
    private UcxTransports removing(String word) {
        List<String> words = new ArrayList<>();
        for (String each : list.names()) {
            List<String> rest = new ArrayList<>(members(each));
            words.addAll(rest.removeAll(members(word)) ? rest : List.of(each));
        }
        // An allow list cannot be empty, and a process can always reach itself.
        return new UcxTransports(new NameList(list.deny(), words.isEmpty() && !list.deny() ? List.of("self") : words));
    }

    @Override
    public String toString() {
        return isAll() ? "all" : list.text();
    }
}

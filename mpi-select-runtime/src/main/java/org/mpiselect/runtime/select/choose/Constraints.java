package org.mpiselect.runtime.select.choose;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.LaunchedRank;
import org.mpiselect.runtime.select.discover.LoadedMpis;
import org.mpiselect.runtime.select.discover.ProgramMpi;
import org.mpiselect.runtime.select.identify.Install;
import org.mpiselect.runtime.select.identify.LibraryFile;
import org.mpiselect.runtime.vendor.Launchers;
import org.mpiselect.runtime.vendor.VendorProfile;

/** What a library must meet to be chosen at all: the user's SPECs, and the facts of the process or program. */
record Constraints(Host host, List<Requirement> requirements, ChosenFor purpose, Optional<ProgramMpi> program) {
    Optional<LaunchedRank> launchedRank() {
        return purpose == ChosenFor.THIS_PROCESS ? LaunchedRank.of(host) : Optional.empty();
    }

    List<Path> places() {
        List<Path> places = new ArrayList<>();
        for (Requirement requirement : requirements) {
            places.addAll(requirement.spec().places());
        }
        if (program.isPresent() && program.get().library().isPresent()) {
            places.add(program.get().library().get());
        }
        return places;
    }

    /** Returns the MPI libraries in this process that a library would clash with. */
    List<Path> clashes(Path library) {
        return purpose == ChosenFor.THIS_PROCESS ? LoadedMpis.otherThan(library, host) : List.of();
    }

    boolean mayAllow(LibraryFile libraryFile) {
        for (Requirement requirement : requirements) {
            if (!requirement.spec().mayMatch(libraryFile)) {
                return false;
            }
        }
        return servesProgram(libraryFile.library())
                && clashes(libraryFile.library()).isEmpty();
    }

    boolean servesProgram(Path library) {
        return program.isEmpty() || program.get().isServedBy(library);
    }

    /** Returns why a library cannot be chosen, if it cannot. */
    Optional<String> objection(Install install) {
        Optional<Requirement> unmet = Requirement.firstUnmet(requirements, install);
        if (unmet.isPresent()) {
            return Optional.of("It does not match " + unmet.get().value().quoted() + ".");
        }
        if (!servesProgram(install.library())) {
            return Optional.of("The program has another MPI.");
        }
        List<Path> clashes = clashes(install.library());
        if (!clashes.isEmpty()) {
            return Optional.of("Another MPI, " + clashes.get(0) + ", is already loaded in this process.");
        }
        Optional<LaunchedRank> rank = launchedRank();
        if (rank.isPresent() && VendorProfile.of(install).cannotJoin(rank.get().launcher())) {
            return Optional.of(
                    "It cannot join a job that " + Launchers.name(rank.get().launcher()) + " started.");
        }
        return Optional.empty();
    }
}

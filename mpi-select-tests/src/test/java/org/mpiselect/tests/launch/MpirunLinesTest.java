package org.mpiselect.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.mpiselect.cli.run.MpirunFlags;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** The command lines that people bring from {@code mpirun} and {@code mpiexec}. */
class MpirunLinesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -np 4 -hostfile f -npernode 2 A.java -np 3 | -np 4 --host-file=f --ranks-per-host=2 A.java -np 3
            --np=4 --host a:2,b -wdir /w               | -n=4 --hosts=a:2,b --working-directory=/w
            -ppn 2 -f f -genv A b -env C=d -envlist E,F | --ranks-per-host=2 --host-file=f --env=A=b --env=C=d --env=E --env=F
            --mca btl self,tcp -x A --bind-to package  | --env=OMPI_MCA_btl=self,tcp -x A --cpu-binding=socket
            --map-by ppr:8:node:OVERSUBSCRIBE -l       | --ranks-per-host=8 --oversubscribe --tag-output
            -hostfile f -H b A.java                    | --starter-argument=--hostfile=f --starter-argument=--host=b --starter=mpiexec A.java
            --starter-argument -H -cp -f -Dx=-l -- -H  | --starter-argument -H -cp -f -Dx=-l -- -H
            """)
    void flagsAreRespelt(String typed, String ours) {
        assertThat(MpirunFlags.translate(List.of(typed.split(" ")))).containsExactly(ours.split(" "));
    }

    @Slow
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -hostfile two -H b                                      | -n 2 --host b:2
            -n 2 -f two --starter-argument=--map-by=node            | -n 2 --host a:2,b:2
            -f bare --mca orte_set_default_slots 3                  | -n 6 --host a:3,b:3
            -f bare                                                 | gets one rank, not one for each core
            -H a:*,b:auto                                           | cannot be counted from here
            -H a,b -n 8 -ppn 2 --oversubscribe                      | raise --ranks-per-host
            --starter-argument=-pdebug --starter-argument --timeout | -pdebug --timeout /bin/sh
            -x SITE_* -H a                                          | -x SITE_ONE -x SITE_TWO
            """)
    void theJobIsTheOneThatMpirunWouldStartOrSaysWhyNot(String flags, String expected) throws IOException {
        Files.writeString(folder.resolve("two"), "a slots=2\nb\u200b slots=2\n\u001a");
        Files.writeString(folder.resolve("bare"), "a\nb\n");

        Outcome outcome = Command.mpiSelect("run", "--dry-run", "--allow-root", List.of(flags.split(" ")), "true")
                .using(TestLibrary.OPEN_MPI_4)
                .set("SITE_ONE", "1")
                .set("SITE_TWO", "2")
                .in(folder)
                .run();

        assertThat(outcome.all().replace(" --allow-run-as-root", "")).contains(expected);
    }

    @ParameterizedTest
    @EnumSource(names = {"OPEN_MPI_4", "MPICH_5"})
    void eitherDialectWorksForAnyMpi(TestLibrary library) throws IOException {
        Files.writeString(folder.resolve("f"), "localhost slots=2\n");
        Path work = Files.createDirectory(folder.resolve("work")).toRealPath();

        Outcome outcome = Command.mpiSelect(
                        "run",
                        "-hostfile",
                        "f",
                        "-genv",
                        "A",
                        "a b",
                        "-x",
                        "B=c",
                        "-wdir",
                        work,
                        "sh",
                        "-c",
                        "echo $A $B $PWD")
                .using(library)
                .in(folder)
                .run();

        assertThat(Jobs.sorted(outcome)).containsExactly("a b c " + work, "a b c " + work);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run --map-by node true    | --ranks-per-host
            run -path /bin true       | --env
            run -hostfiel f true      | Unknown option
            doctor -hosts a,b         | Unknown option
            run -np 1 true : -np 1 ls | seems to begin a second
            run /bin/echo a : /bin/ls | seems to begin a second
            run A.java : -n 2 A.java  | seems to begin a second
            run -pmi-port A.java      | does not take -pmi-port
            run -genv A               | -genv lacks a value
            """)
    void othersAreRefusedInOneLine(String words, String cure) {
        Outcome outcome = Command.mpiSelect(List.of(words.split(" "))).run();

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.all().lines()).singleElement().asString().contains(cure);
    }
}

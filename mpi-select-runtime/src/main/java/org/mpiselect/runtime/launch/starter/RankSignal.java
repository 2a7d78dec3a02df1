package org.mpiselect.runtime.launch.starter;

import java.util.ArrayList;
import java.util.List;

/** What the driver can ask of the script around each rank. */
public enum RankSignal {
    TERM("VTALRM"),
    INT("PROF"),
    USR1("XFSZ"),

    /** Report the JVM's stacks. */
    STACKS("URG"),

    /** Every rank's program has ended, so the script may end too. */
    RELEASE("URG");

    private final String carrier;

    RankSignal(String carrier) {
        this.carrier = carrier;
    }

    /**
     * Returns the command that sends this to scripts, or to a starter that passes it on to the scripts alone. Open MPI
     * forwards neither TERM nor INT, so others stand in, and each script raises the real one in its process group.
     */
    public List<String> sendByCarrier(List<Long> processIds) {
        return send(carrier, processIds);
    }

    /** Java itself can send only TERM and KILL. */
    static List<String> send(String signal, List<Long> processIds) {
        List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", "kill -s " + signal + " \"$@\"", "kill"));
        processIds.forEach(id -> words.add(id.toString()));
        return words;
    }
}

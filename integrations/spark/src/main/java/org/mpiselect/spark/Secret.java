package org.mpiselect.spark;

import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** What the tasks and ranks of one job know, and nobody else. It reaches tasks through Spark, and ranks in a file. */
record Secret(String hex) {
    private static final int BYTES = 32;
    private static final String ALGORITHM = "HmacSHA256";
    private static final int PATIENCE_MILLIS = 60_000;
    private static final SecureRandom RANDOM = new SecureRandom();

    static Secret random() {
        return new Secret(HexFormat.of().formatHex(randomBytes()));
    }

    /** Has both ends prove that they know the secret, without sending it. Nothing else is read before that. */
    void authenticate(Socket socket, boolean listening) throws IOException {
        socket.setSoTimeout(PATIENCE_MILLIS);
        byte[] challenge = randomBytes();
        socket.getOutputStream().write(challenge);
        byte[] theirs = socket.getInputStream().readNBytes(BYTES);
        if (!listening) {
            socket.getOutputStream().write(proof(false, theirs, challenge));
        }
        if (!MessageDigest.isEqual(socket.getInputStream().readNBytes(BYTES), proof(!listening, challenge, theirs))) {
            throw new IOException("The other end does not belong to this job.");
        }
        if (listening) {
            socket.getOutputStream().write(proof(true, theirs, challenge));
        }
        socket.setSoTimeout(0);
    }

    private byte[] proof(boolean ofListener, byte[] challenge, byte[] ownChallenge) throws IOException {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(HexFormat.of().parseHex(hex), ALGORITHM));
            mac.update((byte) (ofListener ? 1 : 0));
            mac.update(challenge);
            return mac.doFinal(ownChallenge);
        } catch (GeneralSecurityException e) {
            throw new IOException("This JVM lacks " + ALGORITHM + ".", e);
        }
    }

    private static byte[] randomBytes() {
        byte[] bytes = new byte[BYTES];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    @Override
    public String toString() {
        return "Secret";
    }
}

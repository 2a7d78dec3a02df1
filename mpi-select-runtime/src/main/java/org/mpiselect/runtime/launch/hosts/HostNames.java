package org.mpiselect.runtime.launch.hosts;

import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Locale;
import org.mpiselect.runtime.platform.Host;

/** Tells whether a name means this host. */
public final class HostNames {
    private HostNames() {}

    /** Batch systems often list the name with its domain, where the kernel has it without. */
    public static boolean isThis(Host host, String name) {
        String given = name.toLowerCase(Locale.ROOT);
        String own = host.name().toLowerCase(Locale.ROOT);
        if (given.matches("[\\d.]+|.*:.*")) {
            return given.startsWith("127.") || isOwnAddress(given);
        }
        return given.equals("localhost") || (given + ".").startsWith(own + ".") || own.startsWith(given + ".");
    }

    private static boolean isOwnAddress(String address) {
        try {
            return NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .anyMatch(own -> own.getHostAddress().equals(address));
        } catch (SocketException noInterface) {
            return false;
        }
    }
}

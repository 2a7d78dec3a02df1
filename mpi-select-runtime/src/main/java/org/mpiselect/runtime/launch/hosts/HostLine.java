package org.mpiselect.runtime.launch.hosts;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one host, as Open MPI's and Hydra's host files spell it. */
final class HostLine {
    /** What editors and web pages leave in a text: marks without width, and the end of file of DOS. */
    static final String INVISIBLE = "[\\p{Cf}\\x1A]";

    private static final int MAX_LENGTH = 1000;
    private static final String FORMS = "Write name, name:N or name slots=N.";

    /** No name starts with a dash, which a remote shell would read as an option. */
    private static final String NAME = "\\w[\\w.-]*";

    private static final String LOGIN = "\\w[\\w.@-]*";
    private static final String IPV6 = "(?=[^\\]]*::|(?:\\p{XDigit}+:){7})[\\p{XDigit}:.]{2,45}(?:%[\\w.-]+)?";

    private static final Pattern HOST = Pattern.compile("(?:(?<user>" + LOGIN + ")@)?(?:(?<ipv6>" + IPV6
            + ")|(?:\\[(?<bracketed>" + IPV6 + ")]|(?<name>" + NAME + "))(?::(?<slots>\\d+|\\*|auto))?)");

    /** A line of a rank file, which as a host file gives its host one slot. */
    private static final Pattern RANK = Pattern.compile("(?i)rank \\d+=(\\S+)( slot=.*)?");

    private enum Key {
        SLOTS("slots|cpu|count", "\\d{1,6}"),
        MAX_SLOTS("max[-_](slots|cpu|count)|(slots|cpu|count)[-_]max", "\\d{1,6}"),
        USER("user([-_]?name)?", LOGIN),
        PORT("port", "\\d{1,5}"),
        BINDING("binding", "[\\w:,+=.-]+");

        private final Pattern names;
        private final Pattern values;

        Key(String names, String values) {
            this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE);
            this.values = Pattern.compile(values);
        }
    }

    private final String text;
    private final Map<Key, String> values = new EnumMap<>(Key.class);

    private HostLine(String text) {
        this.text = text;
    }

    /** The host may have no slots. */
    static HostSlots parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw notAHost(text, "It is longer than the limit of " + MAX_LENGTH + " characters.");
        }
        String line = text.replaceAll("[\"“”]|" + INVISIBLE, "")
                .replaceAll("\\h", " ")
                .strip()
                .replaceAll("\\s+", " ")
                .replaceAll(" ?= ?", "=")
                .replaceFirst("^([^ :]+) ?: ?(\\d)", "$1:$2");
        if (line.contains("\uFFFD")) {
            throw notAHost(text, "It holds a byte that is not UTF-8, such as a no-break space. Type the line again.");
        }
        Matcher rank = RANK.matcher(line);
        return new HostLine(text).read(List.of((rank.matches() ? rank.group(1) + " slots=1" : line).split(" ", -1)));
    }

    private HostSlots read(List<String> words) {
        Matcher host = HOST.matcher(words.get(0));
        if (!host.matches()) {
            throw notAHost(
                    text,
                    words.get(0).matches("\\+[neE].*")
                            ? "Hosts that are relative to an allocation, as in +n0 and +e, cannot be honoured. Name"
                                    + " the host."
                            : FORMS);
        }
        if (host.group("user") != null) {
            put(Key.USER, host.group("user"));
        }
        String slots = host.group("slots");
        if (slots != null && Character.isDigit(slots.charAt(0))) {
            put(Key.SLOTS, slots);
        }
        words.subList(1, words.size()).forEach(this::readKey);

        OptionalInt most = number(Key.MAX_SLOTS);
        OptionalInt count = values.containsKey(Key.SLOTS) ? number(Key.SLOTS) : most;
        if (slots != null && count.isEmpty()) {
            most = HostSlots.ALL_CORES;
        }
        if (count.orElse(0) > most.orElse(Integer.MAX_VALUE)) {
            throw notAHost(text, "It has more slots than max_slots. Lower one, or raise the other.");
        }
        OptionalInt port = number(Key.PORT);
        if (port.orElse(1) < 1 || port.orElse(1) > 65535) {
            throw notAHost(text, "A port is a number from 1 to 65535.");
        }
        String login = values.containsKey(Key.USER) ? values.get(Key.USER) + "@" : "";
        return new HostSlots(login + address(host), count, most, port, Optional.ofNullable(values.get(Key.BINDING)));
    }

    private static String address(Matcher host) {
        String address = host.group("name") != null
                ? host.group("name")
                : host.group("ipv6") != null ? host.group("ipv6") : host.group("bracketed");
        return List.of("::1", "localhost").contains(address.toLowerCase(Locale.ROOT)) ? "localhost" : address;
    }

    private void readKey(String word) {
        String[] parts = word.split("=", 2);
        if (parts.length < 2) {
            throw notAHost(text, FORMS + " Each host has a line of its own.");
        }
        for (Key key : Key.values()) {
            if (key.names.matcher(parts[0]).matches()) {
                put(key, parts[1]);
                return;
            }
        }
        throw notAHost(
                text,
                "The key " + shown(parts[0]) + " cannot be honoured. Remove it: the keys are slots, max_slots, user,"
                        + " port and binding.");
    }

    private void put(Key key, String value) {
        String name = key.name().toLowerCase(Locale.ROOT);
        if (!key.values.matcher(value).matches()) {
            throw notAHost(text, "'" + shown(value) + "' is no value for " + name + ".");
        }
        String earlier = values.put(key, value);
        if (earlier != null && !earlier.equals(value)) {
            throw notAHost(text, "It gives " + name + " twice. Keep one.");
        }
    }

    private OptionalInt number(Key key) {
        String value = values.get(key);
        return value == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(value));
    }

    static IllegalArgumentException notAHost(String text, String cure) {
        return new IllegalArgumentException("'" + shown(text) + "' is not a host. " + cure);
    }

    private static String shown(String text) {
        return (text.length() > 80 ? text.substring(0, 80) + "..." : text)
                .strip()
                .replaceAll("\\p{Cntrl}", "?");
    }
}

import org.jspecify.annotations.NullMarked;

/** Native calls. This is the one module that needs {@code --enable-native-access}. */
@NullMarked
@SuppressWarnings("requires-automatic")
module org.mpiselect.binding {
    requires transitive org.mpiselect;
    requires java.management;
    requires static jdk.management;
    requires org.slf4j;
    // JNA is only a fallback, and its jar is an automatic module, which jlink refuses.
    requires static com.sun.jna;

    exports org.mpiselect.binding to
            org.mpiselect.runtime,
            org.mpiselect.foreign;

    opens org.mpiselect.binding.jna to
            com.sun.jna;
}

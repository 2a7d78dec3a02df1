import org.jspecify.annotations.NullMarked;

/** Native calls. This is the one module that needs {@code --enable-native-access}. */
@NullMarked
module org.mpiselect.binding {
    requires transitive org.mpiselect;
    requires java.management;
    requires static jdk.management;
    requires org.slf4j;
    requires com.sun.jna;

    exports org.mpiselect.binding to
            org.mpiselect.runtime,
            org.mpiselect.foreign;

    opens org.mpiselect.binding.jna to
            com.sun.jna;
}

import org.jspecify.annotations.NullMarked;

/** The implementation of the API, one package for each stage. */
@NullMarked
module org.mpiselect.runtime {
    requires transitive org.mpiselect;
    requires org.mpiselect.binding;
    requires org.slf4j;
    requires java.management;
    requires jdk.unsupported;
    requires static java.compiler;
    requires static jdk.jfr;

    provides org.mpiselect.spi.Provider with
            org.mpiselect.runtime.RuntimeProvider;

    exports org.mpiselect.runtime.mpi.data to
            org.mpiselect.foreign;
    exports org.mpiselect.runtime.mpi.gpu to
            org.mpiselect.foreign;
    exports org.mpiselect.runtime.mpi.facade to
            org.mpiselect.junit;
    exports org.mpiselect.runtime.platform to
            org.mpiselect.junit;
    exports org.mpiselect.runtime.select.choose to
            org.mpiselect.junit;
    exports org.mpiselect.runtime.select.discover to
            org.mpiselect.junit;
    exports org.mpiselect.runtime.platform.jvm to
            org.mpiselect.junit;
    exports org.mpiselect.runtime.select.identify to
            org.mpiselect.junit;
}

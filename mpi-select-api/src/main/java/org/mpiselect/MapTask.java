package org.mpiselect;

import org.jspecify.annotations.Nullable;

/** The work that {@link ObjectCommunication#map} does for one input. */
@FunctionalInterface
public interface MapTask<T, R extends @Nullable Object> {
    /** Returns the input's result. Throwing fails the whole map. */
    R apply(T input) throws Exception;
}

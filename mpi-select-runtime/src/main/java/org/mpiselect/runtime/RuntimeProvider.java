package org.mpiselect.runtime;

import java.lang.reflect.Type;
import java.nio.Buffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Codec;
import org.mpiselect.Datatype;
import org.mpiselect.Gpu;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.MpiSelector;
import org.mpiselect.binding.OwnLibrary;
import org.mpiselect.runtime.codec.TypeCodec;
import org.mpiselect.runtime.mpi.core.JobAbort;
import org.mpiselect.runtime.mpi.core.RequestWaits;
import org.mpiselect.runtime.mpi.data.Buffers;
import org.mpiselect.runtime.mpi.data.PredefinedType;
import org.mpiselect.runtime.mpi.data.RecordTypes;
import org.mpiselect.runtime.mpi.data.StructTypes;
import org.mpiselect.runtime.mpi.gpu.CudaDriver;
import org.mpiselect.runtime.mpi.gpu.Device;
import org.mpiselect.runtime.mpi.gpu.DevicePointers;
import org.mpiselect.spi.Provider;
import org.mpiselect.spi.RequestSets;

/** Serves the static methods of the API. */
public final class RuntimeProvider implements Provider {
    static {
        OwnLibrary.allowIf(new OwnCodeSetting(null));
    }

    /** For the API, which makes it by name or through {@link java.util.ServiceLoader}. */
    public RuntimeProvider() {}

    @Override
    public MpiSelector selector() {
        return new Selector();
    }

    @Override
    public Optional<MpiRuntime> selected() {
        return Selector.selected();
    }

    @Override
    public <T> Datatype<T> datatype(String name) {
        return PredefinedType.named(name);
    }

    @Override
    public <R extends Record> Datatype<R> recordType(Class<R> type) {
        return RecordTypes.of(type);
    }

    @Override
    public Datatype<Void> structType(long @Nullable [] byteOffsets, Datatype<?>[] fields) {
        return StructTypes.of(byteOffsets, fields);
    }

    @Override
    public <T> Codec<T> codec(Type type) {
        return new TypeCodec<>(type);
    }

    @Override
    public <T> MpiBuffer<T> wrapArray(Object array, int length, Datatype<T> type) {
        return Buffers.ofArray(array, length, type);
    }

    @Override
    public <T> MpiBuffer<T> wrapRows(Object[] rows, int first, int count, Datatype<T> type) {
        return Buffers.ofRows(rows, first, count, type);
    }

    @Override
    public <T> MpiBuffer<T> wrapBuffer(Buffer buffer, Datatype<T> type) {
        return Buffers.ofBuffer(buffer, type);
    }

    @Override
    public MpiBuffer<Byte> wrapRawBytes(Buffer direct) {
        return Buffers.ofRawBytes(direct);
    }

    @Override
    public <T> MpiBuffer<T> wrapAddress(long address, Datatype<T> type, long count) {
        DevicePointers.requireOnHost(address);
        return Buffers.ofAddress(address, type, count);
    }

    @Override
    public <T> MpiBuffer<T> wrapDevice(long pointer, Datatype<T> type, long count) {
        return DevicePointers.wrap(pointer, type, count);
    }

    @Override
    public int gpuCount() {
        return CudaDriver.deviceCount();
    }

    @Override
    public Gpu useGpu(int ordinal) {
        return Device.use(ordinal);
    }

    @Override
    public void abort(Throwable failure) {
        JobAbort.because("its error handler is ErrorHandler.ABORT.", failure);
    }

    @Override
    public RequestSets requests() {
        return RequestWaits.INSTANCE;
    }
}

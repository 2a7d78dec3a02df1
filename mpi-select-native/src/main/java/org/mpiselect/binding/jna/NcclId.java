package org.mpiselect.binding.jna;

import com.sun.jna.Pointer;
import com.sun.jna.Structure;

/** NCCL's id, as JNA wants a structure declared that is passed by value. */
@Structure.FieldOrder("bytes")
public final class NcclId extends Structure implements Structure.ByValue {
    public byte[] bytes = new byte[128];

    public NcclId() {}

    /** Returns a copy of the id at an address. */
    static NcclId at(long address) {
        NcclId id = new NcclId();
        new Pointer(address).read(0, id.bytes, 0, id.bytes.length);
        return id;
    }
}

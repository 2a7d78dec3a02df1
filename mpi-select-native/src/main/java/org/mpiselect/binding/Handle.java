package org.mpiselect.binding;

import org.mpiselect.Abi;

/** MPI's predefined handles: the Open MPI symbol whose address it is, then its value in the other two ABIs. */
public enum Handle {
    MPI_COMM_WORLD("ompi_mpi_comm_world", 0x44000000, 0x101),
    MPI_COMM_SELF("ompi_mpi_comm_self", 0x44000001, 0x102),
    MPI_COMM_NULL("ompi_mpi_comm_null", 0x4000000, 0x100),
    MPI_GROUP_EMPTY("ompi_mpi_group_empty", 0x48000000, 0x109),
    MPI_INFO_NULL("ompi_mpi_info_null", 0x1c000000, 0x130),
    MPI_REQUEST_NULL("ompi_request_null", 0x2c000000, 0x180),
    MPI_FILE_NULL("ompi_mpi_file_null", 0x0, 0x118),
    MPI_ERRORS_RETURN("ompi_mpi_errors_return", 0x54000001, 0x143),
    MPI_SUM("ompi_mpi_op_sum", 0x58000003, 0x21),
    MPI_PROD("ompi_mpi_op_prod", 0x58000004, 0x24),
    MPI_MIN("ompi_mpi_op_min", 0x58000002, 0x22),
    MPI_MAX("ompi_mpi_op_max", 0x58000001, 0x23),
    MPI_LAND("ompi_mpi_op_land", 0x58000005, 0x30),
    MPI_LOR("ompi_mpi_op_lor", 0x58000007, 0x31),
    MPI_LXOR("ompi_mpi_op_lxor", 0x58000009, 0x32),
    MPI_BAND("ompi_mpi_op_band", 0x58000006, 0x28),
    MPI_BOR("ompi_mpi_op_bor", 0x58000008, 0x29),
    MPI_BXOR("ompi_mpi_op_bxor", 0x5800000a, 0x2a),
    MPI_MINLOC("ompi_mpi_op_minloc", 0x5800000b, 0x38),
    MPI_MAXLOC("ompi_mpi_op_maxloc", 0x5800000c, 0x39),
    MPI_REPLACE("ompi_mpi_op_replace", 0x5800000d, 0x3c),
    MPI_NO_OP("ompi_mpi_op_no_op", 0x5800000e, 0x3d),
    MPI_BYTE("ompi_mpi_byte", 0x4c00010d, 0x247),
    MPI_C_BOOL("ompi_mpi_c_bool", 0x4c00013f, 0x238),
    MPI_INT8_T("ompi_mpi_int8_t", 0x4c000137, 0x240),
    MPI_INT16_T("ompi_mpi_int16_t", 0x4c000238, 0x248),
    MPI_INT32_T("ompi_mpi_int32_t", 0x4c000439, 0x250),
    MPI_INT64_T("ompi_mpi_int64_t", 0x4c00083a, 0x258),
    MPI_UINT8_T("ompi_mpi_uint8_t", 0x4c00013b, 0x241),
    MPI_UINT16_T("ompi_mpi_uint16_t", 0x4c00023c, 0x249),
    MPI_UINT32_T("ompi_mpi_uint32_t", 0x4c00043d, 0x251),
    MPI_UINT64_T("ompi_mpi_uint64_t", 0x4c00083e, 0x259),
    MPI_FLOAT("ompi_mpi_float", 0x4c00040a, 0x210),
    MPI_DOUBLE("ompi_mpi_double", 0x4c00080b, 0x214),
    MPI_C_FLOAT_COMPLEX("ompi_mpi_c_float_complex", 0x4c000840, 0x212),
    MPI_C_DOUBLE_COMPLEX("ompi_mpi_c_double_complex", 0x4c001041, 0x216),
    MPI_SHORT_INT("ompi_mpi_short_int", 0x8c000003, 0x22c),
    MPI_2INT("ompi_mpi_2int", 0x4c000816, 0x22b),
    MPI_LONG_INT("ompi_mpi_long_int", 0x8c000002, 0x22a),
    MPI_FLOAT_INT("ompi_mpi_float_int", 0x8c000000, 0x228),
    MPI_DOUBLE_INT("ompi_mpi_double_int", 0x8c000001, 0x229);

    private final String openMpiSymbol;
    private final int mpich;
    private final int standard;

    Handle(String openMpiSymbol, int mpich, int standard) {
        this.openMpiSymbol = openMpiSymbol;
        this.mpich = mpich;
        this.standard = standard;
    }

    /** Returns the value in the bound library. */
    public long value() {
        return Values.ALL[ordinal()];
    }

    public String openMpiSymbol() {
        return openMpiSymbol;
    }

    /** Returns the value in an ABI; for Open MPI's, the library must be loaded. */
    public long in(Abi abi) {
        return switch (abi) {
            case OPEN_MPI -> Symbols.address(openMpiSymbol);
            case MPICH -> mpich;
            case STANDARD -> standard;
        };
    }

    private static final class Values {
        static final long[] ALL = new long[values().length];

        static {
            for (Handle handle : values()) {
                ALL[handle.ordinal()] = handle.in(Bound.ABI);
            }
        }
    }
}

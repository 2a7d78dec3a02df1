/* Spawns a child, and meets it a second time through a port. Prints the number that each way brought. */
#include <mpi.h>
#include <stdio.h>

static void parent(char *program) {
    char port[MPI_MAX_PORT_NAME] = "";
    int rank, spawned = 0, connected = 0;
    MPI_Comm child, client;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_spawn(program, MPI_ARGV_NULL, 1, MPI_INFO_NULL, 0, MPI_COMM_WORLD, &child, MPI_ERRCODES_IGNORE);
    if (rank == 0) {
        MPI_Open_port(MPI_INFO_NULL, port);
        MPI_Send(port, sizeof port, MPI_CHAR, 0, 0, child);
    }
    MPI_Bcast(&spawned, 1, MPI_INT, 0, child);
    MPI_Comm_accept(port, MPI_INFO_NULL, 0, MPI_COMM_WORLD, &client);
    MPI_Bcast(&connected, 1, MPI_INT, 0, client);
    printf("rank %d: spawned %d, connected %d\n", rank, spawned, connected);
    MPI_Comm_disconnect(&client);
    MPI_Comm_disconnect(&child);
    if (rank == 0) MPI_Close_port(port);
}

static void child(MPI_Comm parents) {
    char port[MPI_MAX_PORT_NAME];
    int spawned = 41, connected = 42;
    MPI_Comm server;
    MPI_Recv(port, sizeof port, MPI_CHAR, 0, 0, parents, MPI_STATUS_IGNORE);
    MPI_Bcast(&spawned, 1, MPI_INT, MPI_ROOT, parents);
    MPI_Comm_connect(port, MPI_INFO_NULL, 0, MPI_COMM_WORLD, &server);
    MPI_Bcast(&connected, 1, MPI_INT, MPI_ROOT, server);
    MPI_Comm_disconnect(&server);
    MPI_Comm_disconnect(&parents);
}

int main(int argc, char **argv) {
    MPI_Comm parents;
    MPI_Init(&argc, &argv);
    MPI_Comm_get_parent(&parents);
    if (parents == MPI_COMM_NULL) parent(argv[0]);
    else child(parents);
    return MPI_Finalize();
}

# An NGC PyTorch image with Amazon's EFA software, in which one of the two MPIs is the MPI. See docs/containers.md.
#
#   scripts/mpi-select --version    # builds the jars
#   docker build -f examples/docker/Dockerfile --build-arg BASE=<NGC image> --build-arg MPI=amazon .

ARG BASE
FROM ${BASE} AS both

# Java 22 or later sends large arrays without copying them.
# From 1.48 the installer treats NGC images differently, unless it is given --disable-ngc.
ARG EFA_INSTALLER=1.47.0
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl openjdk-25-jdk-headless \
    && curl -fsSL -o /tmp/efa.tar.gz "https://efa-installer.amazonaws.com/aws-efa-installer-${EFA_INSTALLER}.tar.gz" \
    && tar -xzf /tmp/efa.tar.gz -C /tmp \
    && (cd /tmp/aws-efa-installer && ./efa_installer.sh -y --skip-kmod --skip-limit-conf --no-verify) \
    && rm -rf /tmp/efa.tar.gz /tmp/aws-efa-installer /var/lib/apt/lists/*

FROM both

COPY mpi-select-cli/target/lib/ /opt/mpi-select/lib/
COPY mpi-select-cli/src/main/bin/mpi-select /opt/mpi-select/bin/
ENV PATH=/opt/mpi-select/bin:${PATH}

# amazon or hpcx
ARG MPI=amazon
RUN mpi-select resolve --keep "${MPI}" --apply \
    && mpi-select use --system "${MPI}"

# A Dockerfile cannot unset NGC's value, but this link now leads to the kept MPI.
ENV OPAL_PREFIX=/usr/local/mpi

# A build sees the host's adapters in sysfs, but never their device nodes.
RUN mpi-select doctor --strict --ignore fabric-unusable

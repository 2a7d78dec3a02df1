# shellcheck shell=bash disable=SC2154 # bench-compare sets the variables.
# The sections of bench-compare that time whole programs. Each prints lines of JSON, as Figures.java does.

figure() {
    "$python" -c '
import json, sys
name, label, java, ours, reference = sys.argv[1:]
print(json.dumps({"figure": name, "label": label, "java": int(java), "value": float(ours) / float(reference)}))' "$@"
}

# Calls a function with each install, once for each launch.
each_launch() {
    local spec launch
    for spec in "${installs[@]}"; do
        for ((launch = 0; launch < launches; launch++)); do
            "$1" "$spec"
        done
    done
}

# Takes a SPEC, a Java release and arguments of run.
run_on() {
    "$mpi_select" run --timeout 10m --mpi "$1" --java "$(java_of "$2")" "${@:3}"
}

# Intel's package has no header, so each library gets that of Debian's with the same ABI.
compile_c() {
    local library includes
    library=$(field "$1" library)
    mapfile -t includes < <("mpicc.$(field "$1" abi)" -show | grep -o -- '-I[^ ]*')
    cc -O2 "${includes[@]}" -o "$work/$2" "$root/native/$2.c" "$library" "-Wl,-rpath,${library%/*},--allow-shlib-undefined"
}

compile_examples() {
    local bin
    bin=$(find_java 25 999 javac)/bin
    "$bin/javac" --release 17 -cp "$("$mpi_select" classpath)" -d "$work/classes" "$root"/examples/{Hello,Jacobi}.java
    "$bin/jar" cf "$work/examples.jar" -C "$work/classes" .
}

access_on() {
    local release
    for release in 17 21 25; do
        run_on "$1" "$release" -n 1 -cp "$root/mpi-select-cli/target/lib/*" org.mpiselect.bench.rank.AccessCost </dev/null
    done
}

# No MPI function is called, so one library stands for all.
measure_access() {
    local installs=("${installs[0]}")
    each_launch access_on
}

# With 10,000 messages one at a time, Intel's own MPI_Waitany needs minutes.
waits_on() {
    local paced=10000
    [[ $(field "$1" vendor) != intel ]] || paced=2000
    run_on "$1" 25 -n 2 -cp "$root/mpi-select-cli/target/lib/*" org.mpiselect.bench.rank.WaitCost "$paced" <"$work/bench_loop.so"
}

measure_waits() {
    each_launch waits_on
}

jacobi_on() {
    local release in_c in_java
    compile_c "$1" bench_jacobi
    for release in 17 25; do
        in_c=$("$mpi_select" run --timeout 10m --mpi "$1" -n 2 -- "$work/bench_jacobi" 512 10000 </dev/null)
        in_java=$(run_on "$1" "$release" -n 2 -cp "$work/examples.jar" Jacobi 512 10000 </dev/null)
        [[ ${in_c%;*} == "${in_java%;*}" ]] || fail "the two solvers disagree: $in_c, and $in_java."
        in_c=${in_c#*took } in_java=${in_java#*took }
        figure Jacobi "$(field "$1" name)" "$release" "${in_java% *}" "${in_c% *}"
    done
}

measure_jacobi() {
    compile_examples
    each_launch jacobi_on
}

microseconds() {
    local start=$EPOCHREALTIME
    quietly timeout 120 "$@" </dev/null
    echo $((${EPOCHREALTIME/[.,]/} - ${start/[.,]/}))
}

# The first jobs fill the caches, and have the class archives written in the background.
start_on() {
    local name launcher turn run=("$work/bin/mpi-select" run -n 2 --mpi "$1" -cp "$work/examples.jar" Hello)
    name=$(field "$1" name)
    launcher=$(field "$1" launcher)
    compile_c "$1" bench_hello
    for turn in 1 2; do
        quietly "${run[@]}" </dev/null
        sleep 8
    done
    export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
    for ((turn = 0; turn < 5 * launches; turn++)); do
        figure "a warm job" "$name" 25 "$(microseconds "${run[@]}")" "$(microseconds "$launcher" -n 2 "$work/bench_hello")"
    done
}

measure_startup() {
    local spec
    compile_examples
    # As in the package, since the checkout's script would first look for changed sources.
    cp -r "$root/mpi-select-cli/src/main/bin" "$root/mpi-select-cli/target/lib" "$work"
    for spec in "${installs[@]}"; do
        (
            use_jdk
            use_checkout_mpis
            start_on "$spec"
        )
    done
    figure "a warm select(), milliseconds" "any" 25 "$("$root/scripts/bench-select" $((5 * launches)) |
        awk '$1 == "warm-nothing" { empty = $3 } $1 == "warm-select" { print $3 - empty }')" 1
}

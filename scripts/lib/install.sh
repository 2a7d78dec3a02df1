# shellcheck shell=bash
# Installs what is missing: system packages through apt, and conda-forge's into .tools.

# shellcheck source=scripts/lib/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools.sh"

left_out=()
apt_updated=

as_root() {
    if ((EUID == 0)); then "$@"; else sudo -n "$@"; fi
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        tail -n 30 <<<"$output" >&2
        return 1
    }
}

update_apt_once() {
    if [[ -z $apt_updated ]]; then
        quietly as_root apt-get update || say "apt-get update failed; trying with the package lists as they are"
        apt_updated=yes
    fi
}

apt_install() {
    local package missing=()
    have dpkg-query || return 1
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed" ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    as_root true 2>/dev/null || return 1
    update_apt_once
    apt-cache show "${missing[@]}" >/dev/null 2>&1 || return 1
    say "installing with apt: ${missing[*]}"
    quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# Unpacks Debian packages into a folder below .tools, unless that is done. Installing them would start their daemons.
apt_unpack() {
    local folder=$tools/$1 package
    shift
    [[ -d $folder ]] && return
    have apt-get && as_root true 2>/dev/null || return 1
    update_apt_once
    say "unpacking into ${folder#"$root"/}: $*"
    mkdir -p "$folder.new"
    (cd "$folder.new" && quietly apt-get download "$@") || return 1
    for package in "$folder.new"/*.deb; do
        dpkg-deb -x "$package" "$folder.new" && rm "$package" || return 1
    done
    mv "$folder.new" "$folder"
}

# Installs packages into a prefix of their own below .tools, unless that is done.
conda_install() {
    local prefix=$tools/$1 conda
    shift
    compgen -G "$prefix/conda-meta/${1%%[=<>]*}-[0-9]*.json" >/dev/null && return
    for conda in micromamba mamba conda; do
        if have "$conda"; then
            say "installing from conda-forge into ${prefix#"$root"/}: $*"
            rm -rf "$prefix"
            quietly "$conda" create -y -p "$prefix" --override-channels -c conda-forge "$@" && return
            rm -rf "$prefix"
            return 1
        fi
    done
    return 1
}

# Puts a gcc for x86-64 and one for aarch64 on PATH, under the names that native/jni/build.sh looks for.
install_compilers() {
    local machine package
    for machine in x86_64 aarch64; do
        PATH=$PATH:$tools/gcc-$machine/bin
        package=gcc-${machine/_/-}-linux-gnu
        if [[ $machine == "$(uname -m)" ]]; then
            have gcc && continue
            package=gcc
        fi
        have "$machine-linux-gnu-gcc" || apt_install "$package" ||
            conda_install "gcc-$machine" "gcc_impl_linux-${machine#x86_}" || return 1
    done
}

leave_out() {
    left_out+=("$1")
}

report_left_out() {
    local item
    for item in "${left_out[@]}"; do
        say "left out: $item"
    done
}

need_build_tools() {
    use_jdk || { apt_install openjdk-25-jdk-headless && use_jdk; } || { conda_install jdk25 openjdk=25 && use_jdk; } ||
        fail "the build needs JDK 25, and it cannot be installed without root or conda. Install one and set JAVA_HOME."
    use_maven || { apt_install maven && use_maven; } || { conda_install maven maven && use_maven; } ||
        fail "the build needs Maven 3.8 or later, and it cannot be installed without root or conda. Put mvn on PATH."
}

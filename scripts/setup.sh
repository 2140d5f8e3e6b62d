# shellcheck shell=bash
# The set-up that the scripts share. Source this file and call `set_up [NEED ...]`: it makes whatever is missing in
# .venv/ and ros2_ws/, and leaves both active in the calling shell, whose directory it does not change. A need is a
# file in requirements/, or else an extra of pyproject.toml.
#
# Each step leaves a stamp with a digest of its inputs once it has succeeded. So a step runs again if its inputs
# changed or it was interrupted, and otherwise costs nothing.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
# A script may set these first, for a second environment beside the usual one.
venv=${own_folder:-$root}/.venv
workspace=${own_folder:-$root}/ros2_ws
wheels=${own_wheels:-jazzy}
log=${own_folder:-$root}/log/set-up.log
requirements=$root/scripts/requirements
stamps=$venv/.stamps

say() { echo "sse-matcher: $*" >&2; }
fail() { say "$*"; exit 1; }

# Runs a command with its output in the log.
logged() {
    mkdir -p "${log%/*}"
    echo "$(date '+%F %T') $*" >>"$log"
    "$@" >>"$log" 2>&1 && return
    tail -n 20 "$log" >&2
    fail "the set-up failed. All of its output is in $log."
}

# A digest of the names and contents of all files at or below the given paths.
digest() {
    find "$@" -name __pycache__ -prune -o -type f -exec cksum {} + | LC_ALL=C sort | cksum
}

is_stamped() { [[ -f $stamps/$1 && $(<"$stamps/$1") == "$2" ]]; }
stamp() { mkdir -p "$stamps" && echo "$2" >"$stamps/$1"; }

# Prints the prefix of the sourced ROS 2; nothing if there is none but the wheels in .venv/.
sourced_ros() {
    local prefix prefixes
    IFS=: read -ra prefixes <<<"${AMENT_PREFIX_PATH:-}"
    for prefix in "${prefixes[@]}"; do
        if [[ -f $prefix/share/rclpy/package.xml && ! $prefix -ef $venv ]]; then
            echo "$prefix"
            return
        fi
    done
}

# Prints the interpreter to make .venv/ from. A sourced ROS 2 works only with the Python that it was built for.
base_python() {
    local candidate check='import sys; assert sys.version_info >= (3, 10)'
    [[ -z $ros ]] || check+='; import rclpy.node'
    for candidate in python3 /usr/bin/python3; do
        # A virtual environment sees the packages of the real interpreter only, not those of an active environment.
        candidate=$("$candidate" -c 'import os, sys; print(os.path.realpath(sys.executable))' 2>/dev/null) || continue
        "$candidate" -c "$check" 2>/dev/null && echo "$candidate" && return
    done
    [[ -z $ros ]] || fail "ROS 2 is sourced from $ros, but python3 cannot import its rclpy." \
        "Put the Python that it was built for first on PATH, or use a shell in which no ROS 2 is sourced."
    fail "Python 3.10 or newer is needed as python3."
}

# Prints the version of a package that the base interpreter has; nothing if it has none.
system_version() {
    "$python" -c 'import importlib.metadata, sys; print(importlib.metadata.version(sys.argv[1]))' "$1" 2>/dev/null || true
}

# wants_gpu [NAME:=VALUE ...]: whether the `gpu` extra would serve the node. Its torch cannot drive a Jetson's GPU.
wants_gpu() {
    [[ " $* " != *" device:=cpu "* && ! -f /etc/nv_tegra_release && $(nvidia-smi -L 2>/dev/null) == GPU* ]]
}

check_build_tools() {
    local tool missing=()
    for tool in cmake make g++; do
        command -v "$tool" >/dev/null || missing+=("$tool")
    done
    "$python" -c 'import os, sys, sysconfig; sys.exit(not os.path.exists(sysconfig.get_path("include") + "/Python.h"))' ||
        missing+=(python3-dev)
    "$python" -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
    ((${#missing[@]} == 0)) ||
        fail "the set-up needs ${missing[*]}. On Debian or Ubuntu: sudo apt install ${missing[*]}"
}

# pip writes RECORD last, yet takes a package without one for installed.
forget_half_installed_packages() {
    local info
    for info in "$venv"/lib/python*/site-packages/*.dist-info; do
        [[ -f $info/RECORD ]] || rm -rf "$info"
    done
}

make_venv() {
    local made_for="$root, $python, ROS 2 from ${ros:-wheels}${torch:+, with its own torch}"
    is_stamped venv "$made_for" && [[ -x $venv/bin/python ]] && return
    check_build_tools
    if [[ -f $stamps/venv ]]; then
        say ".venv/ was made for $(<"$stamps/venv"); starting afresh"
        stamp venv "a set-up that was interrupted"
        rm -rf "${venv:?}"/* "$workspace"/{build,install,log}
        rm -f "$stamps"/{packages,sse_}*
    fi
    say "setting up, once; the details go to $log"
    forget_half_installed_packages
    logged "$python" -m venv ${shares_packages:+--system-site-packages} "$venv"
    stamp venv "$made_for"
}

mend_wheels() {
    # colcon warns of a prefix that has none of these.
    touch "$venv"/local_setup.{sh,bash}
    # The wheels name their builder's Python folders, and CMake refuses an include folder that does not exist.
    sed -i 's/INTERFACE_INCLUDE_DIRECTORIES ".*"/INTERFACE_INCLUDE_DIRECTORIES ""/' \
        "$venv"/share/*/cmake/export_*__rosidl_generator_pyExport.cmake
}

# Prints pip's constraints. What the system compiled against its NumPy needs that major version, and its torch may be
# the only build that drives this GPU, as JetPack's is.
constraints() {
    local numpy
    numpy=$(system_version numpy)
    [[ -z $shares_packages || -z $numpy ]] || echo "numpy==${numpy%%.*}.*"
    if [[ -n $torch ]]; then echo "torch==$torch"; else cat "$requirements/torch.txt"; fi
}

install_packages() {
    local need inputs extras="" missing=() wanted=()
    inputs=$(digest "$root/pyproject.toml" "$requirements")
    for need in base "$@"; do
        # With a torch at hand, the default models need nothing more for a GPU.
        [[ $need == gpu && -n $torch ]] || is_stamped "packages-$need" "$inputs" || missing+=("$need")
    done
    ((${#missing[@]})) || return 0
    for need in base "${missing[@]}"; do
        if [[ -f $requirements/$need.txt ]]; then wanted+=(-r "$requirements/$need.txt"); else extras+=,$need; fi
    done
    if [[ -z $ros ]]; then
        wanted+=(-r "$requirements/$wheels.txt")
    elif ! "$venv/bin/python" -c 'import colcon_bash, colcon_package_selection, colcon_ros' 2>/dev/null; then
        wanted+=(-r "$requirements/colcon.txt")
    fi
    say "installing Python packages${extras:+ and the extras ${extras#,}, whose torch may take several GB}"
    rm -f "$stamps/packages-base"
    forget_half_installed_packages
    constraints >"$venv/constraints.txt"
    logged "$venv/bin/python" -m pip install --disable-pip-version-check --constraint "$venv/constraints.txt" \
        "${wanted[@]}" --editable "$root${extras:+[${extras#,}]}"
    [[ -n $ros ]] || mend_wheels
    for need in base "${missing[@]}"; do
        stamp "packages-$need" "$inputs"
    done
}

# build_package NAME [OTHER INPUTS]: builds from nothing, since colcon leaves the files of removed sources installed.
build_package() {
    local name=$1 inputs
    inputs=$(digest "$root/$name" "${@:2}")
    is_stamped "$name" "$inputs" && [[ -f $workspace/install/setup.bash && -d $workspace/install/$name ]] && return
    check_build_tools
    say "building $name"
    rm -rf "${stamps:?}/$name" "$workspace"/{build,install}/"$name"
    mkdir -p "$workspace"
    (cd "$workspace" && logged "$venv/bin/python" -m colcon build --base-paths "$root/ros2_ws/src" \
        --packages-select "$name" --cmake-args --no-warn-unused-cli "-DPython3_EXECUTABLE=$venv/bin/python")
    stamp "$name" "$inputs"
}

use_wheels() {
    export ROS_DISTRO=$wheels ROS_VERSION=2
    export AMENT_PREFIX_PATH=$venv${AMENT_PREFIX_PATH:+:$AMENT_PREFIX_PATH}
    export CMAKE_PREFIX_PATH=$venv${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
    # Someone who is only trying this out must not command a robot that happens to share their network.
    if [[ -z ${ROS_AUTOMATIC_DISCOVERY_RANGE:-} ]]; then
        export ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST ROS_LOCALHOST_ONLY=1
    fi
}

set_up() {
    ros=$(sourced_ros)
    python=$(base_python)
    torch=$(system_version torch)
    shares_packages=$ros$torch
    export VIRTUAL_ENV=$venv PATH=$venv/bin:$PATH
    [[ -n $ros ]] || use_wheels
    # Standard input and output belong to the utterances and their results.
    (
        if command -v flock >/dev/null && ! flock --nonblock 9; then
            say "waiting for another set-up to finish"
            flock 9
        fi
        make_venv
        install_packages "$@"
        build_package sse_msgs
        build_package sse_matcher_pkg "$root/launch" "$root/examples"
    ) 9<"$root/scripts" </dev/null >&2
    # colcon's scripts read variables that are not set.
    set +u
    # shellcheck disable=SC1091
    source "$workspace/install/local_setup.bash"
    set -u
}

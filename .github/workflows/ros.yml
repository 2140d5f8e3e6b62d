# UNTESTED: this file has been linted, but has never run.
#
# Set the repository variable TORCH_INDEX_URL to the index that PyTorch's install page gives for its CPU build.
# Without it, each job that runs all tests downloads several GB of CUDA libraries.
name: ROS 2

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        distro: [humble, jazzy, kilted]
    runs-on: ubuntu-24.04
    container:
      image: ros:${{ matrix.distro }}-ros-base
      # The tests end whole groups of processes, whose orphans something has to collect.
      options: --init
    timeout-minutes: 60
    env:
      DEBIAN_FRONTEND: noninteractive
      PIP_EXTRA_INDEX_URL: ${{ vars.TORCH_INDEX_URL }}
      PIP_NO_CACHE_DIR: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Install the system's packages
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends python3-dev python3-venv
          rosdep update --rosdistro "$ROS_DISTRO"
          rosdep install --default-yes --ignore-src --from-paths sse_msgs sse_matcher_pkg sse_matcher_bt

      - name: Test the engine and the node
        run: /ros_entrypoint.sh scripts/test

      # Humble has BehaviorTree.CPP 4 too, though its Nav2 does not use it.
      - name: Build and test the BehaviorTree.CPP plugin
        run: |
          # shellcheck source=/dev/null
          source "/opt/ros/$ROS_DISTRO/setup.bash"
          source .venv/bin/activate
          source ros2_ws/install/local_setup.bash
          colcon build --base-paths sse_matcher_bt --event-handlers console_cohesion+
          # The package builds nothing where a library is missing, which must not pass here.
          colcon test --base-paths sse_matcher_bt --event-handlers console_cohesion+ \
            --return-code-on-test-failure --ctest-args --no-tests=error

  install:
    strategy:
      fail-fast: false
      matrix:
        kind: [plain, humble, lowest]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/check-install ${{ matrix.kind }}

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Build the image
        run: docker build --tag sse-matcher .

      - name: Give the node a command, with no network
        run: |
          echo "go to the kitchen" |
            docker run --rm --interactive --network none --env ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST \
              sse-matcher ros2 run sse_matcher_pkg console | tee said.txt
          grep --fixed-strings "go_to(room=kitchen)" said.txt

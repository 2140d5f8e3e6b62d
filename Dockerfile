# UNTESTED: this file has been linted, but no image has been built from it.
#
#   docker build --tag sse-matcher .
#   docker run --rm --network host --ipc host sse-matcher
#
# For an NVIDIA GPU, add --build-arg EXTRAS=gpu. The image holds the sentence encoders, and needs no internet.
FROM ros:jazzy-ros-base

SHELL ["/bin/bash", "-o", "pipefail", "-c"]
WORKDIR /opt/sse-matcher

COPY sse_msgs/package.xml source/sse_msgs/
COPY sse_matcher_pkg/package.xml source/sse_matcher_pkg/
COPY sse_matcher_bt/package.xml source/sse_matcher_bt/
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3-venv \
    && rosdep update --rosdistro jazzy \
    && DEBIAN_FRONTEND=noninteractive rosdep install --default-yes --from-paths source --ignore-src \
    && rm -rf /var/lib/apt/lists/*

# The node runs in the first python3 on PATH.
ENV PATH=/opt/sse-matcher/venv/bin:$PATH

# ROS's messages are compiled against the system's NumPy 1.
ARG EXTRAS=""
COPY . source/
RUN /usr/bin/python3 -m venv --system-site-packages venv \
    && pip install --no-cache-dir --requirement source/scripts/requirements/base.txt "numpy==1.*" \
        "./source${EXTRAS:+[$EXTRAS]}"

RUN /ros_entrypoint.sh colcon --log-base /dev/null build --base-paths source --merge-install \
        --cmake-args --no-warn-unused-cli -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=Release \
    && rm -rf build

# The image's own unprivileged user.
USER ubuntu
WORKDIR /home/ubuntu

# Fails the build if either language would still need the network.
RUN --network=none sse-matcher match --bank /opt/sse-matcher/source/examples/home.yaml "go to the kitchen" \
    && sse-matcher match --bank /opt/sse-matcher/source/examples/home.yaml "去厨房"

# `ros2 launch` stops its nodes in order on SIGINT only.
STOPSIGNAL SIGINT
ENTRYPOINT ["/bin/bash", "-c", "source /opt/sse-matcher/install/setup.bash && exec \"$@\"", "--"]
CMD ["ros2", "launch", "sse_matcher_pkg", "matcher.launch.py"]

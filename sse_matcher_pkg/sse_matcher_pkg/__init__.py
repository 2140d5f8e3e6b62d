"""The ROS 2 node of sse-matcher. It converts between messages and the engine, and has no language logic."""

"""Starts the matcher. `ros2 launch sse_matcher_pkg matcher.launch.py --show-args` describes the arguments."""

from __future__ import annotations

from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch.events.process import ProcessExited
from launch.launch_context import LaunchContext
from launch.launch_description import LaunchDescription
from launch_ros.actions import LifecycleNode
from launch_ros.parameter_descriptions import ParameterValue

from sse_matcher_pkg import options


def generate_launch_description() -> LaunchDescription:
    # An empty default marks an argument that was not given, and so must not override the parameter file.
    arguments = [
        DeclareLaunchArgument(name, default_value="", description=description)
        for name, description in options.LAUNCH_ARGUMENTS.items()
    ]
    return LaunchDescription([*arguments, OpaqueFunction(function=_node)])


def _node(context: LaunchContext) -> list[LifecycleNode]:
    arguments = {name: context.launch_configurations[name] for name in options.LAUNCH_ARGUMENTS}
    overrides = {name: _verbatim(value) for name, value in options.parameter_overrides(arguments).items()}
    node = LifecycleNode(
        package=options.PACKAGE,
        executable=options.EXECUTABLE,
        name=options.NODE_NAME,
        namespace=arguments["namespace"],
        parameters=[options.parameter_file(arguments), overrides],
        output="screen",
        on_exit=_end_launch,
    )
    return [node]


def _verbatim(value: options.Value) -> ParameterValue:
    """launch_ros reads a bare text as YAML, which would turn a group called `007` into a number."""
    return ParameterValue(value, value_type=list[str] if isinstance(value, list) else type(value))


def _end_launch(event: ProcessExited, context: LaunchContext) -> list[Shutdown]:
    if context.is_shutdown:
        return []
    if event.returncode:
        # Only an exception gives `ros2 launch` an exit status other than 0.
        raise RuntimeError(f"{options.NODE_NAME} ended with status {event.returncode}; its log above says why.")
    return [Shutdown(reason=f"{options.NODE_NAME} has ended")]

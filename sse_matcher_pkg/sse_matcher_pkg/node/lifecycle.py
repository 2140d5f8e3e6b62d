"""A lifecycle node that survives a request for a transition which its state does not have."""

from __future__ import annotations

from collections.abc import Callable

from lifecycle_msgs.srv import ChangeState
from rclpy.lifecycle import LifecycleNode

_Callback = Callable[[ChangeState.Request, ChangeState.Response], ChangeState.Response]


class GuardedLifecycleNode(LifecycleNode):
    """Replies with failure where rclpy would raise out of `spin` and leave the caller waiting."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        service = next(service for service in self.services if service.srv_type is ChangeState)
        self._change_state_unguarded: _Callback = service.callback
        service.callback = self._change_state_guarded

    def _change_state_guarded(self, request: ChangeState.Request, reply: ChangeState.Response) -> ChangeState.Response:
        try:
            return self._change_state_unguarded(request, reply)
        except RuntimeError as error:
            self.get_logger().warning(f"Refused a lifecycle transition: {error}")
            return ChangeState.Response(success=False)

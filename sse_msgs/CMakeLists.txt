cmake_minimum_required(VERSION 3.16)
project(sse_msgs)

find_package(ament_cmake REQUIRED)
find_package(action_msgs REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(std_msgs REQUIRED)

rosidl_generate_interfaces(${PROJECT_NAME}
  msg/Answer.msg
  msg/Candidate.msg
  msg/Fact.msg
  msg/Intent.msg
  msg/ListValue.msg
  msg/MatchResult.msg
  msg/Slot.msg
  srv/Match.srv
  srv/SetFacts.srv
  srv/SetList.srv
  srv/Similarity.srv
  srv/Teach.srv
  action/Ask.action
  action/Listen.action
  DEPENDENCIES action_msgs std_msgs
)

ament_export_dependencies(rosidl_default_runtime)
ament_package()

#pragma once

#include <string>

#include <behaviortree_cpp/blackboard.h>
#include <sse_msgs/msg/intent.hpp>

namespace sse_matcher_bt {

/// Empties every entry that write_slots() filled under this prefix, whichever tree node called it.
void clear_slots(BT::Blackboard& blackboard, const std::string& prefix);

/// Puts each slot in the entry `prefix + name`. Throws if a port reads that entry as a type that cannot hold it.
void write_slots(BT::Blackboard& blackboard, const std::string& prefix, const sse_msgs::msg::Intent& intent);

/// Puts one value in the entry `key`, likewise. With no slot, it empties the entry.
void write_slot(BT::Blackboard& blackboard, const std::string& key, const sse_msgs::msg::Slot* slot);

}  // namespace sse_matcher_bt

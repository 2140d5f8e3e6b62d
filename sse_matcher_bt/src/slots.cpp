#include "slots.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>
#include <map>
#include <mutex>
#include <vector>

#include <behaviortree_cpp/contrib/json.hpp>

namespace sse_matcher_bt {
namespace {

using Texts = std::vector<std::string>;
using Numbers = std::vector<double>;

/// What was said for one slot. `numbers` is empty unless the slot is numeric.
struct Values {
  Texts texts;
  Numbers numbers;
  bool many = false;
};

/// The entry that lists the filled slots. No slot has this name.
std::string list_key(const std::string& prefix) { return prefix + "*"; }

std::map<std::string, Values> values_by_name(const sse_msgs::msg::Intent& intent) {
  // A `many` slot with one value looks like any other slot, so the node names those that are lists.
  const auto extra = nlohmann::json::parse(intent.extra_json, nullptr, false);
  const Texts lists = extra.is_object() ? extra.value("many", Texts{}) : Texts{};
  std::map<std::string, Values> found;
  for (const auto& slot : intent.slot_values) {
    Values& values = found[slot.name];
    values.texts.push_back(slot.value);
    if (!std::isnan(slot.number)) {
      values.numbers.push_back(slot.number);
    }
    values.many = values.texts.size() > 1 || std::count(lists.begin(), lists.end(), slot.name) > 0;
  }
  return found;
}

BT::Any as_own_type(const Values& values) {
  if (values.numbers.empty()) {
    return values.many ? BT::Any(values.texts) : BT::Any(values.texts.front());
  }
  return values.many ? BT::Any(values.numbers) : BT::Any(values.numbers.front());
}

template <typename Whole>
BT::Any as_whole(double number) {
  using Limits = std::numeric_limits<Whole>;
  const bool fits = number == std::trunc(number) && number >= Limits::min() && number <= Limits::max();
  return fits ? BT::Any(static_cast<Whole>(number)) : BT::Any();
}

/// Empty if something would be lost. The library's own conversions would read "2.5" as 2, and "17:30" as 17.
BT::Any as_type(const Values& values, const std::type_index& type) {
  if (type == typeid(Texts)) return BT::Any(values.texts);
  if (type == typeid(Numbers) && !values.numbers.empty()) return BT::Any(values.numbers);
  if (values.texts.size() > 1) return {};
  if (type == typeid(std::string)) return BT::Any(values.texts.front());
  if (values.numbers.empty()) return {};
  const double number = values.numbers.front();
  if (type == typeid(double)) return BT::Any(number);
  if (type == typeid(float)) return BT::Any(static_cast<float>(number));
  if (type == typeid(int)) return as_whole<int>(number);
  if (type == typeid(unsigned)) return as_whole<unsigned>(number);
  return {};
}

std::shared_ptr<BT::Blackboard::Entry> entry_for(BT::Blackboard& blackboard, const std::string& key) {
  if (!blackboard.getEntry(key)) {
    blackboard.createEntry(key, BT::TypeInfo());
  }
  return blackboard.getEntry(key);
}

/// Not Blackboard::set(), which fixes an entry's type: two commands may have slots of one name and different types.
/// Not unset() either, which forgets the type that a port declared and does not reach out of a subtree.
void assign(BT::Blackboard::Entry& entry, const BT::Any& value) {
  const std::scoped_lock lock(entry.entry_mutex);
  entry.value = value;
  entry.sequence_id++;
  entry.stamp = std::chrono::steady_clock::now().time_since_epoch();
}

void write_values(BT::Blackboard& blackboard, const std::string& key, const Values& values, const std::string& what) {
  const auto entry = entry_for(blackboard, key);
  const BT::Any value = entry->info.isStronglyTyped() ? as_type(values, entry->info.type()) : as_own_type(values);
  if (value.empty()) {
    throw BT::RuntimeError(what, " does not fit {", key, "}, which is of type ", entry->info.typeName(),
                           ". Change the slot in the bank, or read it through a port of its own type.");
  }
  assign(*entry, value);
}

}  // namespace

void write_slot(BT::Blackboard& blackboard, const std::string& key, const sse_msgs::msg::Slot* slot) {
  if (slot == nullptr) {
    return assign(*entry_for(blackboard, key), {});
  }
  const Numbers numbers = std::isnan(slot->number) ? Numbers{} : Numbers{slot->number};
  write_values(blackboard, key, {{slot->value}, numbers, false}, "the reply");
}

void clear_slots(BT::Blackboard& blackboard, const std::string& prefix) {
  Texts names;
  if (!blackboard.get(list_key(prefix), names)) {
    return;
  }
  for (const auto& name : names) {
    assign(*entry_for(blackboard, prefix + name), {});
  }
  assign(*entry_for(blackboard, list_key(prefix)), {});
}

void write_slots(BT::Blackboard& blackboard, const std::string& prefix, const sse_msgs::msg::Intent& intent) {
  Texts names;
  for (const auto& [name, values] : values_by_name(intent)) {
    write_values(blackboard, prefix + name, values, "the slot \"" + name + "\" of " + intent.name);
    names.push_back(name);
    assign(*entry_for(blackboard, list_key(prefix)), BT::Any(names));
  }
}

}  // namespace sse_matcher_bt

#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "asking.hpp"
#include "goal.hpp"

namespace sse_matcher_bt {

/// Runs until an utterance matches, through the action `listen`.
class Listen : public Asking {
 public:
  Listen(const std::string& name, const BT::NodeConfig& config);
  ~Listen() override;

  static BT::PortsList providedPorts();

 private:
  using Servers = std::set<std::vector<uint8_t>>;

  void prepare() override;
  BT::NodeStatus advance() override;
  void give_up() override;

  BT::NodeStatus end();
  Servers find_servers() const;
  bool server_is_gone() const;

  const std::string action_name_;
  Goal::Client::SharedPtr client_;
  Goal::Action::Goal message_;
  std::shared_ptr<Goal> goal_;
  std::weak_ptr<Goal> last_cancelled_;
  Servers servers_;
  bool accepted_ = false;
};

}  // namespace sse_matcher_bt

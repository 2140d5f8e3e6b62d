#include "match_text.hpp"

#include <rclcpp/version.h>

namespace sse_matcher_bt {
namespace {

constexpr const char* kServiceName = "match";

}  // namespace

MatchText::MatchText(const std::string& name, const BT::NodeConfig& config) : Asking(name, config) {
  if (config.input_ports.count("text") == 0) {
    throw BT::RuntimeError(config.path, ": MatchText needs the port \"text\", as in text=\"{utterance}\".");
  }
#if RCLCPP_VERSION_MAJOR > 16
  const rclcpp::ServicesQoS qos;
#else  // Humble
  const auto& qos = rmw_qos_profile_services_default;
#endif
  client_ = rclcpp::create_client<Service>(node_.base, node_.graph, node_.services,
                                           input<std::string>("server_name", kServiceName), qos, spinner_.group());
}

MatchText::~MatchText() { spinner_.stop(); }

BT::PortsList MatchText::providedPorts() {
  return ports_with(
      {
          BT::InputPort<std::string>("text", "What was said."),
          BT::InputPort<std::string>("conversation", "Names the dialogue that the text belongs to. Empty: none."),
      },
      kServiceName);
}

void MatchText::prepare() {
  request_ = std::make_shared<Service::Request>();
  request_->text = text_input("text");
  request_->conversation = text_input("conversation");
  fill(*request_);
}

BT::NodeStatus MatchText::advance() {
  if (!reply_ && client_->service_is_ready()) {
    reply_.emplace(client_->async_send_request(request_));
  } else if (reply_ && reply_->wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    const auto reply = reply_->get();
    reply_.reset();
    return finish(reply->result);
  }
  return keep_waiting(BT::StrCat(reply_ ? "a reply from " : "the service ", client_->get_service_name()));
}

void MatchText::give_up() {
  if (reply_) {
    client_->remove_pending_request(*reply_);
    reply_.reset();
  }
}

}  // namespace sse_matcher_bt

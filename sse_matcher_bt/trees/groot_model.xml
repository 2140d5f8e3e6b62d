<?xml version="1.0" encoding="UTF-8"?>
<!-- The plugin's nodes, for Groot2's palette. A test compares this file with the ports in the code. -->
<root BTCPP_format="4">
  <TreeNodesModel>
    <Action ID="MatchText">
      <input_port name="text" type="std::string">What was said.</input_port>
      <input_port name="conversation" type="std::string">Names the dialogue that the text belongs to. Empty: none.</input_port>
      <input_port name="groups" type="std::vector&lt;std::string&gt;">The groups that may match, as a;b. Empty: the active ones.</input_port>
      <input_port name="speaker" type="std::string">Who speaks. Empty: anyone.</input_port>
      <input_port name="server_name" type="std::string" default="match">The matcher's service or action. Read once.</input_port>
      <input_port name="server_timeout" type="double" default="5">Seconds for the matcher to appear and to respond.</input_port>
      <input_port name="slot_prefix" type="std::string" default="slot_">A slot goes to the entry of this prefix and its name.</input_port>
      <output_port name="intent" type="std::string" default="{intent}">The name of what matched. Empty if nothing did.</output_port>
      <output_port name="answer" type="std::string">The answer of what matched, or else the matcher's prompt.</output_port>
      <output_port name="result" type="sse_msgs::msg::MatchResult">The whole outcome.</output_port>
    </Action>
    <Action ID="Listen">
      <input_port name="prompt" type="std::string">What the matcher says first.</input_port>
      <input_port name="timeout" type="double" default="0">Seconds to wait for a match. 0: until halted.</input_port>
      <input_port name="groups" type="std::vector&lt;std::string&gt;">The groups that may match, as a;b. Empty: the active ones.</input_port>
      <input_port name="speaker" type="std::string">Who speaks. Empty: anyone.</input_port>
      <input_port name="server_name" type="std::string" default="listen">The matcher's service or action. Read once.</input_port>
      <input_port name="server_timeout" type="double" default="5">Seconds for the matcher to appear and to respond.</input_port>
      <input_port name="slot_prefix" type="std::string" default="slot_">A slot goes to the entry of this prefix and its name.</input_port>
      <output_port name="intent" type="std::string" default="{intent}">The name of what matched. Empty if nothing did.</output_port>
      <output_port name="answer" type="std::string">The answer of what matched, or else the matcher's prompt.</output_port>
      <output_port name="result" type="sse_msgs::msg::MatchResult">The whole outcome.</output_port>
    </Action>
    <Action ID="Ask">
      <input_port name="prompt" type="std::string">The question.</input_port>
      <input_port name="expects" type="std::string">yes_no, name, text, a slot type, a list, or command.slot.</input_port>
      <input_port name="choices" type="std::vector&lt;std::string&gt;">In place of expects, as tea|cuppa;coffee.</input_port>
      <input_port name="retries" type="int" default="2">How often to ask again.</input_port>
      <input_port name="timeout" type="double" default="30">Seconds to wait in all. 0: until halted.</input_port>
      <input_port name="speaker" type="std::string">Who speaks. Empty: anyone.</input_port>
      <input_port name="server_name" type="std::string" default="ask">The matcher's service or action. Read once.</input_port>
      <input_port name="server_timeout" type="double" default="5">Seconds for the matcher to appear and to respond.</input_port>
      <output_port name="value" type="BT::AnyTypeAllowed" default="{value}">The reply: a number, or else a text such as yes.</output_port>
      <output_port name="text" type="std::string">The reply's value as it was heard.</output_port>
      <output_port name="outcome" type="std::string">answered, declined, not_understood, timed_out or stopped.</output_port>
      <output_port name="result" type="sse_msgs::msg::MatchResult">The whole outcome.</output_port>
    </Action>
    <Condition ID="IsIntent">
      <input_port name="one_of" type="std::vector&lt;std::string&gt;">Names of entries in the bank, as a;b.</input_port>
      <input_port name="intent" type="std::string" default="{intent}">What MatchText or Listen wrote.</input_port>
    </Condition>
  </TreeNodesModel>
</root>

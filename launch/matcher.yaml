# The node's parameters, at their defaults. Copy this file and pass it as params_file:=my.yaml.
# The key /** fits the node under any name and in any namespace.
/**:
  ros__parameters:
    # bank: /path/to/bank.yaml      # a file or a folder; by default, the example for a home robot
    encoder: auto                   # auto, none, a Hugging Face name or a folder
    pair_model: 3dssm               # 3dssm, sscnn, none, or a folder written by sse-train
    device: auto                    # auto, cpu, cuda or cuda:N
    threads: 0                      # the most cores to keep busy; 0 stands for half of them, from two to four
    min_confidence: 0.6
    # active_groups: [home, admin]  # by default all may match; ROS cannot read an empty list from a file
    require_wake_word: false
    reply_timeout: 10.0             # seconds for which a question stays open
    context_timeout: 30.0           # seconds for which a request can be followed up; 0: never
    max_delay: 3.0                  # seconds after which a waiting utterance is dropped
    utterance_type: std_msgs/String
    # utterance_field: result.text  # where the words are; known types need none
    hri_intents: false              # whether to publish ROS4HRI intents on /intents too
    # voice_action: /say            # a text-to-speech action that says the answers
    voice_type: audio_common_msgs/TTS
    # miss_log: /path/to/misses.jsonl
    autostart: true

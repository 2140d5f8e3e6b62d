<?xml version="1.0" encoding="UTF-8"?>
<!-- Takes one order from the bank examples/home.yaml. It uses no nodes but this plugin's and the library's own, so it
     loads anywhere. Each Script marks the place of an action of your robot. -->
<root BTCPP_format="4" main_tree_to_execute="TakeOrder">
  <BehaviorTree ID="TakeOrder">
    <Sequence>
      <Listen prompt="What shall I do?" timeout="30"/>
      <Fallback>
        <!-- An urgent entry ends every Listen, whatever its groups. -->
        <Sequence>
          <IsIntent one_of="stop"/>
          <Script code="task := 'stand still'"/>
        </Sequence>
        <Sequence>
          <IsIntent one_of="go_to"/>
          <Script code="task := 'drive'; destination := slot_room"/>
        </Sequence>
        <Sequence>
          <IsIntent one_of="rotate"/>
          <!-- In Nav2, follow this with <Spin spin_dist="{radians}"/>. -->
          <Script code="task := 'turn'; radians := (slot_side == 'left') ? slot_angle : -slot_angle"/>
        </Sequence>
      </Fallback>
    </Sequence>
  </BehaviorTree>
</root>

# Small changes to an example. V is a value, T what the example is about, and X all of it. Model-written and model-labelled.
en:
  # In place of the "to" before a level.
  changes: [<by> V, <up> V, <down> V, <up by> V, <down by> V, <another> V, V <more>, V <less>, V <higher>, V <lower>,
    <lower by> V, <higher by> V, V <further>, <back by> V]
  settings: [down to V, up to V, back to V, to about V, to exactly V, at V, right up to V, to roughly V]
  # Where the example gives a distance or an angle with no word before it.
  steps: [by V, by about V, about V, roughly V, just V, another V, by V or so, exactly V, for V]
  delays: [<in> V, V <from now>, <after> V, <every> V, <in about> V, <within> V]
  breaks: [<pause> the T for V, <suspend> the T for V, <hold off> the T for V, <switch off> the T for V, <postpone> the T V]
  readings: [the T <is at> V, the T <is> V, T <was> V, the T <reads> V, the T <shows> V <now>, T V <is too much>,
    T V <seems low>, <it says> T V, the T <is already on> V, my T <is only> V, the T <has reached> V]
  whereabouts: [the T <is in> the V, the T <are in> the V, the T <is at> the V, the T <is still in> the V, <there is a> T <in> the V,
    the T <was left in> the V]
  subjects: [<i> X, <we> X, <they> X, <i'll> X, <we usually> X, <people> X, <i'm off to> X, <he can> X]
  connectives: [first X, then X, and X, now X, next X, also X, and then X, X first, X too, X as well, X again, so X, X then,
    don't forget to X, remember to X, go ahead and X, finally X]
  places: [X in the V, X in V, in the V X, X on the V, X for the V, X at the V]
  sources: [the T in the V, the T at the V, the V T, the T that's in the V]
zh:
  changes: [<高>V, <低>V, <大>V, <小>V, <高个>V, <低个>V, <多>V, <少>V, <快>V, <慢>V, <上去>V, <下来>V]
  settings: [低到V, 高到V, 回V, 到V左右, 到大概V, 成V, 至V, 为V]
  steps: [个V, 大概V, V左右, 差不多V, 上V]
  delays: [V<后>, V<以后>, <过>V<再>, <每隔>V, V<之后>]
  breaks: [T<暂停>V, <暂停>TV, T<歇>V, T<推迟>V, <先停掉>TV]
  readings: [T<现在>V, T<现在是>V, T<才>V, T<已经>V<了>, T<显示>V, TV<太高了>, TV<有点低>, T<目前>V, T<刚才是>V, T<只有>V, T<都>V<了>]
  whereabouts: [T<在>V, T<在>V<呢>, T<还在>V, V<有>T, T<落在>V<了>, T<已经到>V<了>]
  subjects: [<我>X, <我们>X, <他>X, <她>X, <他们>X, <我先>X, <我这就>X, <我自己>X, <有人>X]
  connectives: [先X, 然后X, 再X, 接着X, 你先X, 还有X, 另外X, 最后X, 顺便X, 别忘了X, 记得X, 那就X, 那你X, 也X, 你该X了, 首先X]
  places: [在VX, VX, V那边X, V里X]
  sources: [V的T, V里的T, V那边的T, 放在V的T]

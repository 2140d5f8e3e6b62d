# A stagehand robot in a theatre and film studio. Bank and cases are model-written and model-labelled.
version: 1
wake_words: [puck, 小幕]
synonyms:
  - [batten, fly bar, pipe]
  - [revolve, turntable]
  - [吊杆, 景杆]
lists:
  place:
    stage_left: [prompt side, 舞台左侧, 左侧台]
    stage_right: [舞台右侧, 右侧台]
    centre_stage: [center stage, middle of the stage, 舞台中央, 舞台中间]
    green_room: [候场室, 演员休息室]
    dressing_room: [化妆间, 化妆室]
    prop_room: [props store, 道具间, 道具库]
    loading_dock: [loading bay, 卸货区]
    studio: [sound stage, 摄影棚]
  lamp:
    house_lights: [auditorium lights, 场灯, 观众席灯]
    work_lights: [workers, 工作灯]
    spotlight: [follow spot, 追光, 追光灯]
    footlights: [脚灯, 脚光]
    backlight: [back light, 逆光, 逆光灯]
  scenery:
    sofa: [couch, 沙发]
    piano: [钢琴]
    throne: [王座, 龙椅]
    table: [桌子]
    folding_screen: [屏风]
    staircase: [stairs, 楼梯]
  crew:
    director: [导演]
    stage_manager: [舞台监督, 舞监]
    gaffer: [chief electrician, 灯光师]
    sound_engineer: [sound tech, 音响师]
    makeup_artist: [make-up artist, 化妆师]
commands:
  stop:
    urgent: true
    examples: [stop, freeze, stop moving now, all stop, 停, 快停下, 别动, 全部停止]
  go_to:
    examples:
      - go to the {place}
      - head over to {place}
      - wait for me in the {place}
      - 去{place}
      - 到{place}去
      - 你去{place}等着
    answer: {en: "On my way to the {place}.", zh: "好的，正在前往{place}。"}
  move_scenery:
    slots:
      source: {list: place, optional: true}
      target: {list: place, prompt: {en: "Where should it go?", zh: "搬到哪里？"}}
    examples:
      - move the {scenery} from {source} to {target}
      - take the {scenery} to the {target}
      - set the {scenery} at {target}
      - 把{scenery}从{source}搬到{target}
      - 把{scenery}推到{target}
      - "{scenery}放到{target}"
    answer: {en: "Shifting the {scenery} to {target} now.", zh: "这就把{scenery}送往{target}。"}
  fetch_prop:
    slots:
      item: {type: text, prompt: {en: "Which prop?", zh: "要哪件道具？"}}
      place: {optional: true}
    examples:
      - bring me the {item}
      - fetch the {item} from the {place}
      - go and get me a {item}
      - 把{item}拿给我
      - 去{place}把{item}取来
      - 帮我拿一个{item}
  announce:
    slots:
      message: {type: text, prompt: {en: "What should I say?", zh: "广播什么内容？"}}
    examples:
      - announce {message}
      - tell the whole company that {message}
      - say over the tannoy {message}
      - 广播一下{message}
      - 通知全体人员{message}
      - 用喇叭告诉大家{message}
  page_crew:
    slots:
      crew: {many: true}
    examples:
      - page the {crew}
      - call the {crew} and the {crew}
      - ask the {crew} to come here
      - 呼叫{crew}
      - 叫{crew}和{crew}过来
      - 请{crew}来一下
    answer: {en: "I have paged the {crew}.", zh: "已经呼叫{crew}了。"}
  open_curtain:
    examples: [open the curtain, curtain up, draw back the main drape, 打开大幕, 把幕布拉开, 开幕]
    answer: {en: The curtain is opening., zh: 大幕正在打开。}
  close_curtain:
    examples: [close the curtain, curtain down, bring in the main drape, 关闭大幕, 把幕布拉上, 落幕]
    answer: {en: The curtain is closing., zh: 大幕正在合拢。}
  lights_on:
    examples:
      - turn on the {lamp}
      - switch the {lamp} on
      - give me the {lamp}
      - {say: it is too dark to work back here, slots: {lamp: work_lights}}
      - 打开{lamp}
      - 把{lamp}开起来
      - 给我{lamp}
      - {say: 后台太黑了没法干活, slots: {lamp: work_lights}}
  lights_off:
    examples:
      - turn off the {lamp}
      - switch the {lamp} off
      - kill the {lamp}
      - 关掉{lamp}
      - 把{lamp}关了
      - 收{lamp}
  set_level:
    slots:
      level: {type: percent, min: 0, max: 100}
    examples:
      - set the {lamp} to {level}
      - dim the {lamp} to {level}
      - "{lamp} at {level}"
      - 把{lamp}调到{level}
      - "{lamp}亮度设为{level}"
      - "{lamp}推到{level}"
    answer: {en: "The {lamp} level is now {level}.", zh: "{lamp}的亮度现在是{level}。"}
  raise_batten:
    slots:
      distance: {type: length, min: 5 cm, max: 12 m, default: 1 m}
    examples:
      - raise the batten
      - raise the batten by {distance}
      - take the fly bar up {distance}
      - 升吊杆
      - 吊杆升高{distance}
      - 把吊杆往上提{distance}
  lower_batten:
    slots:
      distance: {type: length, min: 5 cm, max: 12 m, default: 1 m}
    examples:
      - lower the batten
      - lower the batten by {distance}
      - bring the fly bar down {distance}
      - 降吊杆
      - 吊杆降低{distance}
      - 把吊杆往下放{distance}
    answer: {en: "Heads up, batten coming in.", zh: "注意头顶，吊杆下来了。"}
  start_recording:
    examples: [start recording, roll camera, start filming, 开始录制, 摄影机开机, 开拍]
    answer: {en: Camera is rolling., zh: 正在录制中。}
  stop_recording:
    examples: [stop recording, cut the camera, end the take, 停止录制, 摄影机关机, 这条拍到这里]
  turn_revolve:
    slots:
      angle: {type: angle, min: 1 degree, max: 360 degrees, assume: degrees}
    examples:
      - turn the revolve {angle}
      - rotate the turntable by {angle}
      - spin the stage {angle}
      - 转台转{angle}
      - 把转台旋转{angle}
      - 舞台转动{angle}
  run_fog:
    slots:
      duration: {type: duration, min: 1 s, max: 5 minutes, default: 10 s}
    examples:
      - run the fog machine
      - run the fog machine for {duration}
      - give me {duration} of smoke
      - the scene needs more haze
      - 开烟机
      - 放{duration}烟雾
      - 烟机喷{duration}
      - 台上的雾不够浓
    answer: {en: "Fog is on for {duration}.", zh: "烟雾将持续{duration}。"}
  set_dolly_speed:
    slots:
      speed: {type: speed, min: 0.05 m/s, max: 2 m/s}
    examples:
      - set the dolly speed to {speed}
      - run the dolly at {speed}
      - track the camera at {speed}
      - 轨道车速度设为{speed}
      - 轨道车按{speed}走
      - 把滑轨速度调到{speed}
  set_temperature:
    slots:
      temperature: {type: temperature, min: 16, max: 28}
      place: {optional: true}
    examples:
      - set the temperature to {temperature}
      - make it {temperature} in the {place}
      - put the air conditioning on {temperature}
      - 温度调到{temperature}
      - 把{place}的空调设成{temperature}
      - 空调开{temperature}
    answer: {en: "The thermostat now reads {temperature}.", zh: "温度已设定为{temperature}。"}
  set_call_time:
    slots:
      time: {type: time}
    examples:
      - set the call time to {time}
      - the cast call is at {time}
      - schedule the company call for {time}
      - 集合时间定在{time}
      - 把通告时间设为{time}
      - 安排演员{time}集合
    answer: {en: "Call time saved as {time}.", zh: "集合时间已记为{time}。"}
  run_cue:
    slots:
      cue: {type: integer, min: 1, max: 300}
    examples:
      - run cue {cue}
      - cue {cue} go
      - trigger cue number {cue}
      - 执行{cue}号cue
      - 走第{cue}个提示点
      - 触发提示点{cue}
  mark_slate:
    slots:
      shot: {type: code}
    examples:
      - mark the slate {shot}
      - slate this as shot {shot}
      - put {shot} on the clapperboard
      - 场记板写{shot}
      - 这个镜头编号{shot}
      - 把镜号设为{shot}
  lock_stage_door:
    examples: [lock the stage door, secure the stage door, lock up the back entrance, 锁上后台门, 把后台的门锁好, 给演员通道上锁]
    answer: {en: The stage door is now locked., zh: 后台门已上锁。}
  mute_mics:
    examples: [mute the microphones, silence all the radio mics, the mics are feeding back, 把话筒静音, 关闭所有麦克风, 话筒在啸叫]
  open_trapdoor:
    confirm: true
    examples: [open the trapdoor, release the stage trap, drop the trap, 打开活板门, 把舞台暗门打开, 开地板暗门]
  erase_card:
    confirm: true
    examples: [erase the memory card, format the camera card, delete all the footage, 清空存储卡, 格式化摄影机的卡, 删除全部素材]
faq:
  batten_load:
    questions: [how much weight can a batten hold, what is the load limit of the fly bars, how heavy can flown scenery be, 吊杆能承重多少, 吊杆的最大载荷是多少, 吊景最重可以多重]
    answer: {en: Each batten is rated for 350 kilograms., zh: 每根吊杆额定载荷三百五十公斤。}
  fog_safety:
    questions: [is the fog safe to breathe, what is the smoke made of, can the haze harm the actors, 烟雾对身体有害吗, 舞台烟雾是什么成分, 吸入烟雾安全吗]
    answer: {en: It is water and glycol. Anyone with asthma should keep clear., zh: 成分是水和二醇，哮喘患者请避开。}
  footage_location:
    questions: [where are the recordings saved, how do I get the footage, where can I watch the dailies, 录像存在哪里, 怎么拿到拍摄素材, 在哪里看样片]
    answer: {en: Every take is copied to the edit suite server., zh: 每条素材都会备份到剪辑室的服务器。}
  prop_rules:
    questions: [how do I sign out a prop, can I take a prop home, what are the rules for borrowing props, 借道具要什么手续, 道具可以带回家吗, 道具借用有什么规定]
    answer: {en: Sign the props ledger. Props stay in the building., zh: 请在道具本上登记，道具不能带出剧场。}
  show_length:
    questions: [how long is the show, what is the running time, when does the performance end, 演出有多长, 这场戏演多久, 演出几点结束]
    answer: {en: It runs two and a half hours and ends at ten., zh: 全长两个半小时，晚上十点结束。}
  first_aid:
    questions: [where is the first aid kit, where can I find bandages, is there a medical box backstage, 急救箱在哪里, 哪里有创可贴, 后台有医药箱吗]
    answer: {en: The kit hangs beside the prompt desk., zh: 急救箱挂在舞监台旁边。}
  fire_exit:
    questions: [where is the fire exit, how do we get out in a fire, what is the evacuation route, 安全出口在哪里, 着火了从哪里走, 疏散路线是什么]
    answer: {en: There is an exit in each wing. Follow the green signs., zh: 两侧台各有一个出口，请跟着绿色标志走。}
  wifi:
    questions: [what is the wifi password, how do I get online, is there wifi for the crew, 无线网密码是多少, 怎么连wifi, 这里有网吗]
    answer: {en: The network details are on the call board., zh: 网络名称和密码贴在通告栏上。}
  crew_meals:
    questions: [when is lunch, where does the crew eat, is there catering today, 几点吃午饭, 剧组在哪里吃饭, 今天有盒饭吗]
    answer: {en: Lunch is served in the canteen at half past twelve., zh: 十二点半在食堂开饭。}
  stage_size:
    questions: [how big is the stage, what are the stage dimensions, how wide is the proscenium, 舞台有多大, 舞台尺寸是多少, 台口有多宽]
    answer: {en: It is fourteen metres wide and eleven deep., zh: 舞台宽十四米，深十一米。}
ignore:
  - break a leg
  - she loves being in the spotlight
  - 台上一分钟台下十年功

<?xml version="1.0" encoding="UTF-8"?>
<!-- A service drops its reply if it has not discovered a new client within this time. The default of 0.1 s is too short
     for a busy machine, and the tests make hundreds of clients. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <publisher profile_name="service">
    <qos>
      <reliability>
        <kind>RELIABLE</kind>
        <max_blocking_time><sec>3</sec></max_blocking_time>
      </reliability>
    </qos>
  </publisher>
</profiles>

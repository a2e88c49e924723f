<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wuzi.Wuzi</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Wuzi</name>
  <name xml:lang="zh_CN">五子</name>
  <name xml:lang="zh_TW">五子</name>
  <summary>Play and study Gomoku and Renju</summary>
  <summary xml:lang="zh_CN">五子棋与连珠：对弈和研究</summary>
  <summary xml:lang="zh_TW">五子棋與連珠：對弈和研究</summary>
  <description>
    <p>Play five in a row with a friend, at one board or over the network, or with the computer at one of nine levels. A review explains each mistake, and lessons and puzzles help you improve. Club players get tournament openings, clocks, record libraries and other engines.</p>
    <p xml:lang="zh_CN">和朋友同屏或联机对弈，也可以挑战八个等级的电脑。复盘会讲清每处失误，还有入门课程和习题。支持比赛开局规则、棋钟、棋谱库和外部引擎。</p>
    <p xml:lang="zh_TW">和朋友同機或連線對弈，也可以挑戰八個等級的電腦。復盤會講清每處失誤，還有入門課程和習題。支援比賽開局規則、棋鐘、棋譜庫和外部引擎。</p>
  </description>
  <launchable type="desktop-id">org.wuzi.Wuzi.desktop</launchable>
  <provides>
    <binary>wuzi</binary>
    <binary>wuzi-cli</binary>
    <binary>pbrain-wuzi</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="0.3.0" date="2026-12-31"/>
    <release version="0.2.0" date="2026-12-29"/>
    <release version="0.1.0" date="2026-12-26"/>
  </releases>
</component>

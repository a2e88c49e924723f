<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF is in the shared database already. Other programs use .lib, .pos and .sav too, so those weigh less. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <comment xml:lang="zh_TW">RenLib 棋譜庫</comment>
    <magic priority="60"><match type="string" offset="1" value="RenLib"/></magic>
    <glob pattern="*.lib" weight="40"/>
  </mime-type>
  <mime-type type="application/x-renlib-position">
    <comment>RenLib position</comment>
    <comment xml:lang="zh_CN">RenLib 局面</comment>
    <comment xml:lang="zh_TW">RenLib 局面</comment>
    <glob pattern="*.pos" weight="40"/>
  </mime-type>
  <mime-type type="application/x-piskvork">
    <comment>Piskvork game</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <comment xml:lang="zh_TW">Piskvork 棋譜</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-yixin">
    <comment>Yixin-Board game</comment>
    <comment xml:lang="zh_CN">弈心棋谱</comment>
    <comment xml:lang="zh_TW">弈心棋譜</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sav" weight="40"/>
  </mime-type>
  <mime-type type="application/x-renjunet+xml">
    <comment>RenjuNet database</comment>
    <comment xml:lang="zh_CN">RenjuNet 对局库</comment>
    <comment xml:lang="zh_TW">RenjuNet 對局庫</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.rif"/>
  </mime-type>
</mime-info>

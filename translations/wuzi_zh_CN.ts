<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>wuzi::AnalysisMode</name>
    <message>
        <source>Analysis is off.</source>
        <translation>分析已关闭。</translation>
    </message>
    <message>
        <source>Analysis is on.</source>
        <translation>分析已开启。</translation>
    </message>
    <message>
        <source>%1 has stopped analysing. %2</source>
        <translation>%1 已停止分析。%2</translation>
    </message>
    <message>
        <source>Searching only: %1</source>
        <translation>只算：%1</translation>
    </message>
    <message>
        <source>Not searching: %1</source>
        <translation>不算：%1</translation>
    </message>
    <message>
        <source>Every move is searched.</source>
        <translation>所有点都会计算。</translation>
    </message>
    <message>
        <source>searched</source>
        <translation>只算此点</translation>
    </message>
    <message>
        <source>not searched</source>
        <translation>不算此点</translation>
    </message>
    <message>
        <source>These chances are for free play, without the opening rule</source>
        <translation>这些胜率按自由对弈计算，未计开局规则</translation>
    </message>
</context>
<context>
    <name>wuzi::AnalysisPanel</name>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>How the game is likely to end with the best move. In the table, a draw counts as half a win.</source>
        <translation>按最佳着法走下去，对局各种结果的可能性。表中的胜率把和棋算作半胜。</translation>
    </message>
    <message>
        <source>Next moves</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Click a move to play it.</source>
        <translation>点一手棋即可落子。</translation>
    </message>
    <message>
        <source>searching again, at depth %1</source>
        <translation>正在重新计算，深度 %1</translation>
    </message>
    <message>
        <source>Press Analyse to see the best moves.</source>
        <translation>点“分析”查看最佳着法。</translation>
    </message>
    <message>
        <source>only some moves have a value</source>
        <translation>只评估了部分着法</translation>
    </message>
</context>
<context>
    <name>wuzi::AutoPlay</name>
    <message>
        <source>%L1 s a move</source>
        <translation>每手 %L1 秒</translation>
    </message>
</context>
<context>
    <name>wuzi::BalanceTool</name>
    <message>
        <source>Looking for a level position…</source>
        <translation>正在找平衡点…</translation>
    </message>
    <message>
        <source>No level position was found.</source>
        <translation>没有找到平衡点。</translation>
    </message>
    <message>
        <source>These leave the game most level. Enter or a double click adds one to the record.</source>
        <translation>这样下，局面最均衡。按回车或双击可加入棋谱。</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>找平衡点</translation>
    </message>
    <message>
        <source>The table gives each choice’s worth under the opening rule. The most level is the best.</source>
        <translation>表中是各选点在开局规则下的胜率，越平衡越好。</translation>
    </message>
    <message>
        <source>These are most level in free play. For a tournament’s opening, choose the opening rule above the table.</source>
        <translation>这些是自由对弈时的平衡点。要准备比赛开局，请在表格上方选择开局规则。</translation>
    </message>
</context>
<context>
    <name>wuzi::BatchReview</name>
    <message>
        <source>%1, game %2</source>
        <translation>%1，第 %2 局</translation>
    </message>
    <message>
        <source>These games will be reviewed after the others.</source>
        <translation>这些对局排在后面，稍后复盘。</translation>
    </message>
    <message>
        <source>Reviewing game %L1 of %L2…</source>
        <translation>正在复盘第 %L1 局，共 %L2 局…</translation>
    </message>
    <message>
        <source>Games reviewed: %L1 of %L2.</source>
        <translation>已复盘 %L1 局，共 %L2 局。</translation>
    </message>
    <message>
        <source>Reviewed earlier: %L1.</source>
        <translation>另有 %L1 局先前已复盘。</translation>
    </message>
    <message>
        <source>Show the s&amp;ummary</source>
        <translation>查看汇总(&amp;U)</translation>
    </message>
</context>
<context>
    <name>wuzi::BatchSummaryDialog</name>
    <message>
        <source>Reviewed games</source>
        <translation>复盘汇总</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>It has no moves to review.</source>
        <translation>没有可复盘的着法。</translation>
    </message>
    <message>
        <source>Not reviewed: it is gone, damaged, or open in another window.</source>
        <translation>未复盘：对局已不存在、已损坏，或正在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>Not reviewed: its tab was closed.</source>
        <translation>未复盘：标签页已关闭。</translation>
    </message>
</context>
<context>
    <name>wuzi::BoardTheme</name>
    <message>
        <source>&amp;Light wood</source>
        <translation>浅色木纹(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark wood</source>
        <translation>深色木纹(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>宣纸(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Jade</source>
        <translation>青玉(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
</context>
<context>
    <name>wuzi::BoardWidget</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑子</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白子</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第%1手</translation>
    </message>
    <message>
        <source>winning line</source>
        <translation>获胜连线</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁手点</translation>
    </message>
</context>
<context>
    <name>wuzi::BranchDialog</name>
    <message>
        <source>&amp;Add the engine’s best replies to the record</source>
        <translation>把引擎的最佳应手加入棋谱(&amp;A)</translation>
    </message>
    <message>
        <source>Analyse this branch</source>
        <translation>分析此分支</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>开始(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Seconds for each position:</source>
        <translation>每个局面的秒数(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Moves from here:</source>
        <translation>从这里往后的手数(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Replies to each, at most:</source>
        <translation>每个局面最多几个应手(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Behind the best by at most:</source>
        <translation>比最佳着法最多低(&amp;B)：</translation>
    </message>
    <message>
        <source>Positions in the branch: %L1. Searches to make: at most %L2. It will end by about %3.</source>
        <translation>这个分支有 %L1 个局面，最多要计算 %L2 次，预计 %3 前结束。</translation>
    </message>
    <message>
        <source>Positions in the branch: %L1. Still to search: %L2. It will end by about %3.</source>
        <translation>这个分支有 %L1 个局面，还有 %L2 个待计算，预计 %3 前结束。</translation>
    </message>
</context>
<context>
    <name>wuzi::BranchTools</name>
    <message>
        <source>The engine disagrees with these labels. Enter or a double click goes to one.</source>
        <translation>这些标注和引擎的结论不符。按回车或双击可前往。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Collecting the findings…</source>
        <translation>正在整理分析结果…</translation>
    </message>
    <message>
        <source>writing findings as labels</source>
        <translation>把分析结果写成标注</translation>
    </message>
    <message>
        <source>Counting the positions…</source>
        <translation>正在统计局面…</translation>
    </message>
    <message>
        <source>They are added when you go back to that record, if it is still open. Else analyse it again there, which will not take long.</source>
        <translation>回到那份棋谱时就会加入；如果已经关闭，打开后再分析一次即可，很快就好。</translation>
    </message>
    <message>
        <source>adding the engine’s moves</source>
        <translation>加入引擎的着法</translation>
    </message>
    <message>
        <source>Labels written from the proofs and %2’s findings: %L1.</source>
        <translation>已写入 %L1 个标注。依据：证明，以及“%2”的分析结果。</translation>
    </message>
    <message>
        <source>Branch: until %1</source>
        <translation>分析分支，%1 结束</translation>
    </message>
    <message>
        <source>The record has changed meanwhile, so some of the engine’s moves were not added (%L1). Analyse the branch again, which will not take long.</source>
        <translation>棋谱在此期间有改动，引擎的着法有 %L1 手没有加入。再分析一次这个分支即可，很快就好。</translation>
    </message>
</context>
<context>
    <name>wuzi::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>说点什么</translation>
    </message>
</context>
<context>
    <name>wuzi::ClockEditor</name>
    <message>
        <source>None</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>包干制</translation>
    </message>
    <message>
        <source>Fischer increment</source>
        <translation>加秒制</translation>
    </message>
    <message>
        <source>Time per move</source>
        <translation>每手限时</translation>
    </message>
    <message>
        <source>Byo-yomi</source>
        <translation>读秒制</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Main time</source>
        <translation>基本用时</translation>
    </message>
    <message>
        <source>Added each move</source>
        <translation>每手加秒</translation>
    </message>
    <message>
        <source>Each move</source>
        <translation>每手限时</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>读秒次数</translation>
    </message>
</context>
<context>
    <name>wuzi::CollectionActions</name>
    <message>
        <source>There are no more games in the list.</source>
        <translation>列表里没有别的对局了。</translation>
    </message>
    <message>
        <source>Game %L1 of %L2.</source>
        <translation>第 %L1 局，共 %L2 局。</translation>
    </message>
</context>
<context>
    <name>wuzi::CollectionsDialog</name>
    <message>
        <source>Collections</source>
        <translation>棋谱集</translation>
    </message>
    <message>
        <source>%1 · games: %2</source>
        <translation>%1 · %2 局</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Analyse shows what was played in these games, in any position. Your own games are added by themselves.</source>
        <translation>在“分析”里摆出任何局面，都能看到这些对局是怎么下的。你自己的对局会自动收录。</translation>
    </message>
    <message>
        <source>Positions with a finding: %L1. Removing a collection leaves them, and its files, alone.</source>
        <translation>已有 %L1 个局面的分析结果。移除棋谱集不影响分析结果，也不会删除原文件。</translation>
    </message>
    <message>
        <source>List its &amp;games</source>
        <translation>列出对局(&amp;G)</translation>
    </message>
</context>
<context>
    <name>wuzi::CommandLine</name>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The board size, 5 to 22 (default 15).</source>
        <translation>棋盘路数，5 到 22（默认 15）。</translation>
    </message>
    <message>
        <source>en, zh_CN or zh_TW (default: the system&apos;s language).</source>
        <translation>en、zh_CN 或 zh_TW（默认跟随系统）。</translation>
    </message>
    <message>
        <source>LANGUAGE</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>缺少参数。</translation>
    </message>
    <message>
        <source>Unknown language “%1”. Choose en, zh_CN or zh_TW.</source>
        <translation>不支持语言“%1”。请选择 en、zh_CN 或 zh_TW。</translation>
    </message>
    <message>
        <source>Use --help to see the options.</source>
        <translation>用 --help 查看选项。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>无法写出结果：%1</translation>
    </message>
    <message>
        <source>%1 (default: freestyle).</source>
        <translation>%1（默认为 freestyle）。</translation>
    </message>
    <message>
        <source>Unknown rule “%1”. Choose %2.</source>
        <translation>没有“%1”这种规则。请选择 %2。</translation>
    </message>
    <message>
        <source>%1 is played on %2×%2 only.</source>
        <translation>%1只能用 %2×%2 的棋盘。</translation>
    </message>
    <message>
        <source>With --export: a wooden board, in place of black and white.</source>
        <translation>配合 --export：用木纹棋盘，不用黑白棋图。</translation>
    </message>
    <message>
        <source>With --export: only the part of the board that is in use.</source>
        <translation>配合 --export：只画有棋子的部分。</translation>
    </message>
    <message>
        <source>With --export: leave out the coordinates.</source>
        <translation>配合 --export：不画坐标。</translation>
    </message>
    <message>
        <source>For a diagram: the first move to number, or 0 for none (default 1).</source>
        <translation>棋图从第几手开始标手数，0 表示不标（默认 1）。</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>For a sheet: a4 (the default) or letter.</source>
        <translation>纸张：a4（默认）或 letter。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>For a problem sheet: 4, 6 (the default) or 12.</source>
        <translation>练习卷每页的题数：4、6（默认）或 12。</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter.</source>
        <translation>--paper 只能是 a4 或 letter。</translation>
    </message>
    <message>
        <source>--per-page takes 4, 6 or 12.</source>
        <translation>--per-page 只能是 4、6 或 12。</translation>
    </message>
    <message>
        <source>Open no window, and write FILE as a diagram (.svg, .png), or as a game sheet or a problem sheet (.pdf).</source>
        <translation>不打开窗口，把文件导出为棋图（.svg、.png），或对局棋谱、练习卷（.pdf）。</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>输出文件</translation>
    </message>
    <message>
        <source>--%1 needs --export.</source>
        <translation>--%1 需要和 --export 一起用。</translation>
    </message>
    <message>
        <source>%1 was not written: %2</source>
        <translation>没有写入 %1：%2</translation>
    </message>
    <message>
        <source>The caption of a diagram, or the title of a sheet.</source>
        <translation>棋图的说明，或对局棋谱、练习卷的标题。</translation>
    </message>
    <message>
        <source>Name the record to export, as in: wuzi --export out.pdf game.sgf</source>
        <translation>请指定要导出的棋谱，例如：wuzi --export out.pdf game.sgf</translation>
    </message>
    <message>
        <source>For a game sheet: every game of the file, as one bulletin.</source>
        <translation>用于对局谱：把文件中的全部对局印成一份简报。</translation>
    </message>
    <message>
        <source>The sheet has the first of the file’s %L1 games; --all prints them all.</source>
        <translation>文件共有 %L1 局，这里只印了第一局；加 --all 可全部印出。</translation>
    </message>
    <message>
        <source>The encoding of the text that is read, such as GB18030, Big5 or Shift_JIS.</source>
        <translation>读取文字所用的编码，如 GB18030、Big5 或 Shift_JIS。</translation>
    </message>
    <message>
        <source>Unknown encoding “%1”.</source>
        <translation>不支持编码“%1”。</translation>
    </message>
    <message>
        <source>Some text is not valid %1. Name another encoding with --encoding.</source>
        <translation>有些文字不是有效的 %1 编码。请用 --encoding 指定其他编码。</translation>
    </message>
</context>
<context>
    <name>wuzi::CommandList</name>
    <message>
        <source>Type a word to search all commands</source>
        <translation>输入关键词，在全部命令中查找</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>没有包含这些词的命令。</translation>
    </message>
    <message>
        <source>Press Enter or double-click to run it.</source>
        <translation>按回车键或双击即可执行。</translation>
    </message>
    <message>
        <source>%1 (on)</source>
        <translation>%1（已开启）</translation>
    </message>
    <message>
        <source>This is done in “%1”.</source>
        <translation>请先转到“%1”再使用。</translation>
    </message>
    <message>
        <source>This is not possible at the moment.</source>
        <translation>现在无法使用这条命令。</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Switched on: %1</source>
        <translation>已打开：%1</translation>
    </message>
    <message>
        <source>Switched off: %1</source>
        <translation>已关闭：%1</translation>
    </message>
</context>
<context>
    <name>wuzi::CommandRow</name>
    <message>
        <source>&amp;Game</source>
        <translation>对局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>新对局(&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>再来一局(&amp;A)</translation>
    </message>
    <message>
        <source>Try a harder level</source>
        <translation>试试更难的一级</translation>
    </message>
    <message>
        <source>Play a fri&amp;end</source>
        <translation>和朋友联机(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Join a game…</source>
        <translation>加入对局(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Leave the network game</source>
        <translation>退出联机对局(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Pass</source>
        <translation>停一手(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;sign</source>
        <translation>认输(&amp;S)</translation>
    </message>
    <message>
        <source>Pause the cl&amp;ocks</source>
        <translation>暂停棋钟(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Set &amp;up a position</source>
        <translation>摆棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>复制局面(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as a p&amp;icture</source>
        <translation>复制为图片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Paste a position or record</source>
        <translation>粘贴局面或棋谱(&amp;P)</translation>
    </message>
    <message>
        <source>Make this the &amp;main line</source>
        <translation>设为主线(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Delete this move and all after it</source>
        <translation>删除这一手及后续着法(&amp;D)</translation>
    </message>
    <message>
        <source>Mar&amp;k the point at the cursor</source>
        <translation>在光标处做标记(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Triangle</source>
        <translation>三角形(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Square</source>
        <translation>方形(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>圆形(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;ross</source>
        <translation>叉号(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Label…</source>
        <translation>文字标注(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Rotate or mirror</source>
        <translation>旋转或翻转(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate &amp;clockwise</source>
        <translation>顺时针旋转(&amp;C)</translation>
    </message>
    <message>
        <source>Rotate &amp;anticlockwise</source>
        <translation>逆时针旋转(&amp;A)</translation>
    </message>
    <message>
        <source>Mirror &amp;left and right</source>
        <translation>左右翻转(&amp;L)</translation>
    </message>
    <message>
        <source>Mirror &amp;top and bottom</source>
        <translation>上下翻转(&amp;T)</translation>
    </message>
    <message>
        <source>Mirror on the &amp;diagonal</source>
        <translation>沿对角线翻转(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Game details…</source>
        <translation>对局信息(&amp;G)…</translation>
    </message>
    <message>
        <source>C&amp;omment on this move</source>
        <translation>给这一手加注释(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>前往(&amp;G)</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>手顺(&amp;N)</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Mark threes and fours</source>
        <translation>标出活三和冲四(&amp;M)</translation>
    </message>
    <message>
        <source>Find a forced &amp;win</source>
        <translation>寻找必胜(&amp;W)</translation>
    </message>
    <message>
        <source>What is the &amp;threat?</source>
        <translation>对方有什么威胁(&amp;T)</translation>
    </message>
    <message>
        <source>Show every &amp;defence</source>
        <translation>显示所有防点(&amp;D)</translation>
    </message>
    <message>
        <source>Other &amp;engines</source>
        <translation>外部引擎(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add an engine…</source>
        <translation>添加引擎(&amp;A)…</translation>
    </message>
    <message>
        <source>Analyse with the chosen engine</source>
        <translation>用所选引擎分析</translation>
    </message>
    <message>
        <source>Play a &amp;match…</source>
        <translation>引擎对战(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键说明(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Wuzi</source>
        <translation>关于五子(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>对弈(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>P&amp;uzzles</source>
        <translation>做题(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>棋谱(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Play &amp;from here…</source>
        <translation>从这里下起(&amp;F)…</translation>
    </message>
    <message>
        <source>First position</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>&amp;System default</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Use a picture of your own…</source>
        <translation>用自己的图片…</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Show a record’s next moves on the board</source>
        <translation>在棋盘上标出棋谱的后续着法</translation>
    </message>
    <message>
        <source>Animate stones</source>
        <translation>落子动画</translation>
    </message>
    <message>
        <source>Click twice to place a stone</source>
        <translation>点两次才落子</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>A Renju foul loses the game</source>
        <translation>下出禁手即判负</translation>
    </message>
    <message>
        <source>The computer resigns lost games</source>
        <translation>电脑必败时认输</translation>
    </message>
    <message>
        <source>Level 8 thinks on your time</source>
        <translation>难度 8 在你思考时继续计算</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示一下</translation>
    </message>
    <message>
        <source>Review in depth</source>
        <translation>深入复盘</translation>
    </message>
    <message>
        <source>Continue the course</source>
        <translation>继续课程</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Data&amp;base</source>
        <translation>数据库(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation>导入文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Collections…</source>
        <translation>棋谱集(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Export the findings…</source>
        <translation>导出分析结果(&amp;E)…</translation>
    </message>
    <message>
        <source>Analyse &amp;only this move</source>
        <translation>只算此点(&amp;O)</translation>
    </message>
    <message>
        <source>Do &amp;not analyse this move</source>
        <translation>不算此点(&amp;N)</translation>
    </message>
    <message>
        <source>Play &amp;out this position…</source>
        <translation>让引擎下完此局面(&amp;O)…</translation>
    </message>
    <message>
        <source>E&amp;xport or print…</source>
        <translation>导出或打印(&amp;X)…</translation>
    </message>
    <message>
        <source>Add to a pu&amp;zzle set…</source>
        <translation>加入习题集(&amp;Z)…</translation>
    </message>
    <message>
        <source>Fi&amp;nd in comments and labels</source>
        <translation>在注释和标注中查找(&amp;N)</translation>
    </message>
    <message>
        <source>Review with the chosen engine</source>
        <translation>用所选引擎复盘</translation>
    </message>
    <message>
        <source>&amp;New record</source>
        <translation>新建棋谱(&amp;N)</translation>
    </message>
    <message>
        <source>List the &amp;games…</source>
        <translation>对局列表(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Sources of findings…</source>
        <translation>分析结果的来源(&amp;S)…</translation>
    </message>
    <message>
        <source>Show the &amp;tree, the games and the tools</source>
        <translation>显示变化树、对局和工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Prove the position</source>
        <translation>证明这个局面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;List the moves of a casual game</source>
        <translation>休闲对局也显示着法列表(&amp;L)</translation>
    </message>
    <message>
        <source>The computer talks</source>
        <translation>电脑对手会说话</translation>
    </message>
    <message>
        <source>&amp;My progress</source>
        <translation>我的进步(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Invite a friend…</source>
        <translation>邀请朋友(&amp;I)…</translation>
    </message>
    <message>
        <source>Go through it &amp;together</source>
        <translation>一起摆棋(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go on later</source>
        <translation>改天再下(&amp;G)</translation>
    </message>
    <message>
        <source>Type or correct the &amp;score sheet…</source>
        <translation>录入或修改记录纸(&amp;S)…</translation>
    </message>
    <message>
        <source>State the opening rule</source>
        <translation>指定开局规则</translation>
    </message>
    <message>
        <source>From here on, this is mine as &amp;Black</source>
        <translation>从这里起，是我执黑的开局(&amp;B)</translation>
    </message>
    <message>
        <source>From here on, this is mine as &amp;White</source>
        <translation>从这里起，是我执白的开局(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>背谱(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Rehearse against the computer</source>
        <translation>与电脑演练(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Check it against the games and the engine</source>
        <translation>用对局和引擎检查(&amp;C)</translation>
    </message>
    <message>
        <source>Close the other tabs</source>
        <translation>关闭其他标签页</translation>
    </message>
    <message>
        <source>Save only this game as…</source>
        <translation>仅将本局另存为…</translation>
    </message>
    <message>
        <source>Save only this branch as…</source>
        <translation>仅将此分支另存为…</translation>
    </message>
    <message>
        <source>Open my own puzzles…</source>
        <translation>打开自己的习题…</translation>
    </message>
    <message>
        <source>&amp;Games in this file…</source>
        <translation>文件中的对局(&amp;G)…</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Add a game from its score sheet…</source>
        <translation>按记录纸添加对局…</translation>
    </message>
    <message>
        <source>Merge another record into this one…</source>
        <translation>合并另一份棋谱…</translation>
    </message>
    <message>
        <source>Reopen with encoding…</source>
        <translation>换一种编码重新打开…</translation>
    </message>
    <message>
        <source>Discard unsaved edits</source>
        <translation>放弃未保存的修改</translation>
    </message>
    <message>
        <source>Study a copy of this game</source>
        <translation>复制本局来研究</translation>
    </message>
    <message>
        <source>The computer plays from this library</source>
        <translation>电脑按这个棋谱库落子</translation>
    </message>
    <message>
        <source>&amp;More…</source>
        <translation>更多(&amp;M)…</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>和电脑下</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>复制邀请</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Stop going through it</source>
        <translation>结束摆棋</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>让电脑立即落子</translation>
    </message>
    <message>
        <source>Copy this branch</source>
        <translation>复制此分支</translation>
    </message>
    <message>
        <source>Paste into this record</source>
        <translation>粘贴到本棋谱</translation>
    </message>
    <message>
        <source>Flag this move</source>
        <translation>把这一手标为重点</translation>
    </message>
    <message>
        <source>Call it a good move (!)</source>
        <translation>标为好棋（!）</translation>
    </message>
    <message>
        <source>Call it a bad move (?)</source>
        <translation>标为坏棋（?）</translation>
    </message>
    <message>
        <source>Browse: only try new moves</source>
        <translation>浏览模式：新着法只试下</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <translation>保留这几手</translation>
    </message>
    <message>
        <source>Drop these moves</source>
        <translation>放弃这几手</translation>
    </message>
    <message>
        <source>Opening rule</source>
        <translation>开局规则</translation>
    </message>
    <message>
        <source>Mor&amp;e…</source>
        <translation>更多(&amp;E)…</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>Previous variation</source>
        <translation>上一个变化</translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation>下一个变化</translation>
    </message>
    <message>
        <source>Go to the same position elsewhere</source>
        <translation>跳到别处的同型局面</translation>
    </message>
    <message>
        <source>Step through the game by itself</source>
        <translation>自动打谱</translation>
    </message>
    <message>
        <source>Show the record’s moves on the board</source>
        <translation>在棋盘上显示棋谱中的着法</translation>
    </message>
    <message>
        <source>Show the engine’s findings on the board</source>
        <translation>在棋盘上显示引擎的分析结果</translation>
    </message>
    <message>
        <source>Show the games’ moves on the board</source>
        <translation>在棋盘上显示对局中的着法</translation>
    </message>
    <message>
        <source>M&amp;ore…</source>
        <translation>更多(&amp;O)…</translation>
    </message>
    <message>
        <source>Review every game of this file</source>
        <translation>复盘这个文件里的每一局</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一处失误</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>重练失误</translation>
    </message>
    <message>
        <source>Analyse every move again</source>
        <translation>恢复计算所有点</translation>
    </message>
    <message>
        <source>Analyse this branch…</source>
        <translation>分析此分支…</translation>
    </message>
    <message>
        <source>Write the findings as labels</source>
        <translation>把分析结果写成标注</translation>
    </message>
    <message>
        <source>Forget this position’s findings</source>
        <translation>清除这个局面的分析结果</translation>
    </message>
    <message>
        <source>Filter the games…</source>
        <translation>筛选对局…</translation>
    </message>
    <message>
        <source>Find a win by &amp;fours (VCF)</source>
        <translation>寻找连续冲四胜（VCF）(&amp;F)</translation>
    </message>
    <message>
        <source>Prove into a file…</source>
        <translation>证明并存入文件…</translation>
    </message>
    <message>
        <source>Copy this branch of the proof into the record</source>
        <translation>把证明的这一分支复制到棋谱</translation>
    </message>
    <message>
        <source>Play against the proof</source>
        <translation>与证明对弈</translation>
    </message>
    <message>
        <source>Close the proof</source>
        <translation>关闭证明</translation>
    </message>
    <message>
        <source>Prepare under the &amp;opening rule</source>
        <translation>按开局规则备战(&amp;O)</translation>
    </message>
    <message>
        <source>Fifth moves</source>
        <translation>找打点</translation>
    </message>
    <message>
        <source>Balance with one move</source>
        <translation>一手平衡</translation>
    </message>
    <message>
        <source>Balance with two moves</source>
        <translation>两手平衡</translation>
    </message>
    <message>
        <source>M&amp;y repertoire</source>
        <translation>我的开局库(&amp;Y)</translation>
    </message>
    <message>
        <source>Stop analysing</source>
        <translation>停止分析</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>显示通信记录</translation>
    </message>
    <message>
        <source>Stop the match</source>
        <translation>停止对战</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>Offer a &amp;draw</source>
        <translation>求和(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;witch person…</source>
        <translation>换个人(&amp;W)…</translation>
    </message>
    <message>
        <source>Settin&amp;gs of an engine</source>
        <translation>引擎设置(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Remove an engine</source>
        <translation>移除引擎(&amp;R)</translation>
    </message>
    <message>
        <source>Analyse &amp;with an engine</source>
        <translation>用引擎分析(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;view with an engine</source>
        <translation>用引擎复盘(&amp;V)</translation>
    </message>
    <message>
        <source>Bring back the removed games</source>
        <translation>恢复已移除的对局</translation>
    </message>
</context>
<context>
    <name>wuzi::CommandWords</name>
    <message>
        <source>two players, computer, level, difficulty, opponent, rule, renju, gomoku, caro, board size, clock, timer, colour, color, handicap, swap2, tournament</source>
        <translation>双人, 电脑, 难度, 级别, 对手, 规则, 连珠, 禁手, 棋盘大小, 棋钟, 计时, 执黑, 执白, 先手, 让子, 比赛</translation>
    </message>
    <message>
        <source>restart, rematch, start over</source>
        <translation>重新开始, 重来, 重下</translation>
    </message>
    <message>
        <source>online, network, internet, multiplayer, host</source>
        <translation>联机, 网络, 在线, 房间</translation>
    </message>
    <message>
        <source>code, online, network</source>
        <translation>口令, 联机, 网络</translation>
    </message>
    <message>
        <source>take back</source>
        <translation>撤销, 悔棋</translation>
    </message>
    <message>
        <source>help me, tip</source>
        <translation>帮助, 支招</translation>
    </message>
    <message>
        <source>give up, surrender</source>
        <translation>投降, 认输</translation>
    </message>
    <message>
        <source>draw, tie</source>
        <translation>和棋, 平局</translation>
    </message>
    <message>
        <source>name, player, user, profile</source>
        <translation>名字, 玩家, 用户, 切换玩家</translation>
    </message>
    <message>
        <source>load, sgf, lib, renlib</source>
        <translation>载入, 读取</translation>
    </message>
    <message>
        <source>print, pdf, png, svg, picture, image, diagram, sheet</source>
        <translation>打印, 图片, 棋图, 练习卷</translation>
    </message>
    <message>
        <source>language, English, Chinese, 中文, options, preferences, theme, board, colours, colors, font</source>
        <translation>语言, 英文, 选项, 主题, 棋盘, 配色, 颜色</translation>
    </message>
    <message>
        <source>mute, volume</source>
        <translation>静音, 音量</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>关闭程序</translation>
    </message>
    <message>
        <source>lesson, course, tutorial</source>
        <translation>课程, 教程</translation>
    </message>
    <message>
        <source>problem, exercise</source>
        <translation>习题, 练习</translation>
    </message>
    <message>
        <source>history, my games, delete a game, remove a game</source>
        <translation>历史, 对局记录, 删除对局, 移除对局</translation>
    </message>
    <message>
        <source>me, statistics, rating</source>
        <translation>我, 统计, 等级分</translation>
    </message>
    <message>
        <source>analyze, evaluate, best move, win chance</source>
        <translation>形势判断, 胜率, 最佳着法</translation>
    </message>
    <message>
        <source>solve, vct</source>
        <translation>算杀, 解题</translation>
    </message>
    <message>
        <source>help, how to play, foul</source>
        <translation>帮助, 怎么下, 禁手</translation>
    </message>
    <message>
        <source>shortcuts, keyboard</source>
        <translation>快捷键, 键盘</translation>
    </message>
    <message>
        <source>proof</source>
        <translation>证明</translation>
    </message>
</context>
<context>
    <name>wuzi::Commands</name>
    <message>
        <source>Cannot read “%1”. Type a point such as h8, a row and a column such as 7 7, or help.</source>
        <translation>看不懂“%1”。请输入坐标（如 h8）、行号和列号（如 7 7），或输入 help。</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>没有可以悔的棋。</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>now</source>
        <translation>快下</translation>
    </message>
    <message>
        <source>It is not the computer’s turn.</source>
        <translation>现在不是电脑下。</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新局</translation>
    </message>
    <message>
        <source>help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Row %1, column %2 is off the board: both run from 0 to %3.</source>
        <translation>第 %1 行第 %2 列在棋盘之外：行号和列号都是 0 到 %3。</translation>
    </message>
    <message>
        <source>Commands: undo, redo, hint, now, pass, draw, resign, pause, new, help, quit.</source>
        <translation>命令：悔棋 undo、恢复 redo、提示 hint、快下 now、停一手 pass、和棋 draw、认输 resign、暂停 pause、新局 new、帮助 help、退出 quit。</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>white</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>不换</translation>
    </message>
    <message>
        <source>more</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Type black or white.</source>
        <translation>请输入“执黑”或“执白”（black 或 white）。</translation>
    </message>
    <message>
        <source>Type black, white or more.</source>
        <translation>请输入“执黑”“执白”或“继续”（black、white 或 more）。</translation>
    </message>
    <message>
        <source>Clocks: Black %1, White %2</source>
        <translation>剩余时间：黑棋 %1，白棋 %2</translation>
    </message>
    <message>
        <source>This game has no clock.</source>
        <translation>本局不计时。</translation>
    </message>
    <message>
        <source>%1 Type yes or no.</source>
        <translation>%1请输入“同意”或“拒绝”。</translation>
    </message>
    <message>
        <source>say</source>
        <translation>说</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>no</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>再来</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Hints and pauses are off during a network game.</source>
        <translation>联机对局中不能提示，也不能暂停。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a colour and its player</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>You have no game in progress.</source>
        <translation>你现在没有进行中的对局。</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>没有可以恢复的棋。</translation>
    </message>
    <message>
        <source>There is no request to answer.</source>
        <translation>对方没有提出请求。</translation>
    </message>
    <message>
        <source>You are playing a friend. Type leave before you choose another opponent.</source>
        <translation>你正在和朋友联机。想换对手，请先输入“离开”（leave）。</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>human</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>Your game is being saved again.</source>
        <translation>对局已恢复正常保存。</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Commands: say TEXT, undo, draw, resign, rematch, together, yes, no, pass, later, leave, help, quit.</source>
        <translation>命令：说 say（后接要说的话）、悔棋 undo、和棋 draw、认输 resign、再来 rematch、摆棋 together、同意 yes、拒绝 no、停一手 pass、封盘 later、离开 leave、帮助 help、退出 quit。</translation>
    </message>
    <message>
        <source>later</source>
        <translation>封盘</translation>
    </message>
    <message>
        <source>Only a game that has begun, and has no clock, can be put aside.</source>
        <translation>只有已经开始、又不计时的对局才能封盘。</translation>
    </message>
    <message>
        <source>The game is put aside. To go on, both of you start Wuzi again as you did this time.</source>
        <translation>已封盘。想接着下时，双方照这次的方式再启动五子即可。</translation>
    </message>
    <message>
        <source>together</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>back</source>
        <translation>上一手</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>first</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>last</source>
        <translation>最后</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The game is put aside. To go on, both of you start Wuzi again as you did this time, you with --code %1.</source>
        <translation>已封盘。想接着下时，双方照这次的方式再启动五子即可，你这边请加上 --code %1。</translation>
    </message>
</context>
<context>
    <name>wuzi::Commentary</name>
    <message>
        <source>The computer wants to play on.</source>
        <translation>电脑不同意和棋，想继续下。</translation>
    </message>
    <message>
        <source>The computer is still thinking.</source>
        <translation>电脑还在思考。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The computer waits while you look back.</source>
        <translation>回看棋局时，电脑暂停落子。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Taken back: %1. %2</source>
        <translation>已悔棋：%1。%2</translation>
    </message>
    <message>
        <source>%1 is short of time: %2.</source>
        <translation>%1时间不多了：%2。</translation>
    </message>
    <message>
        <source>%1, opening %2.</source>
        <translation>%1，开局：%2。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A step of the opening is taken back. %1</source>
        <translation>已撤回开局中的一步。%1</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>还没轮到你。</translation>
    </message>
    <message>
        <source>The clocks are paused. A move starts them again.</source>
        <translation>棋钟已暂停，落子即继续。</translation>
    </message>
</context>
<context>
    <name>wuzi::Database</name>
    <message>
        <source>My games</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>The database “%1” cannot be used: %2</source>
        <translation>数据库“%1”无法使用：%2</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>It belongs to another program, and is left alone.</source>
        <translation>它属于别的程序，未作改动。</translation>
    </message>
    <message>
        <source>It is from a newer version of Wuzi, and is left alone.</source>
        <translation>它来自更新版本的五子，未作改动。</translation>
    </message>
    <message>
        <source>The database was damaged, and has been set aside as “%1”. Findings saved from it: %2. Import your collections again.</source>
        <translation>数据库已损坏，原文件改名为“%1”留存。从中救回 %2 条分析结果。请重新导入棋谱集。</translation>
    </message>
    <message>
        <source>Some text is not valid %1, so names may be wrong.</source>
        <translation>有些文字不是有效的 %1，棋手姓名可能有误。</translation>
    </message>
    <message>
        <source>Games added: %L1. Findings added: %L2. Known already, or empty: %L3.</source>
        <translation>新增对局 %L1 局、分析结果 %L2 条；已有或没有内容的 %L3 项已略过。</translation>
    </message>
    <message>
        <source>The folder holds no records.</source>
        <translation>文件夹里没有棋谱。</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>文件已损坏。</translation>
    </message>
    <message>
        <source>It is not one of Wuzi’s databases.</source>
        <translation>这不是五子的数据库。</translation>
    </message>
    <message>
        <source>The disk is full, or has failed.</source>
        <translation>磁盘已满或出了故障。</translation>
    </message>
    <message>
        <source>It is damaged. A command that writes to it, such as import, rescues its findings.</source>
        <translation>它已损坏。运行 import 等会写入它的命令，即可救回其中的分析结果。</translation>
    </message>
    <message>
        <source>Another program is holding it.</source>
        <translation>另一个程序正在占用它。</translation>
    </message>
    <message>
        <source>The disk is full or read-only.</source>
        <translation>磁盘已满或为只读。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>It cannot be renamed.</source>
        <translation>无法给它改名。</translation>
    </message>
    <message>
        <source>It is damaged, and its rescue failed. The file is kept, and its next use tries again. %1</source>
        <translation>它已损坏，且未能救回。原文件仍然保留，下次使用时会再试。%1</translation>
    </message>
    <message>
        <source>It seems damaged, and cannot be rescued while the disk is full or read-only.</source>
        <translation>它似乎已损坏；磁盘已满或只读，暂时无法抢救。</translation>
    </message>
    <message>
        <source>It is from an earlier version of Wuzi, and its update was cancelled. Nothing is lost.</source>
        <translation>它来自旧版五子，升级已取消。数据没有丢失。</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The games have changed meanwhile. Try again.</source>
        <translation>对局刚刚有变动，请再试一次。</translation>
    </message>
    <message>
        <source>Games that state no rule, and were taken as %1: %L2. To change that, import them again with their rule.</source>
        <translation>%L2 局未注明规则，已按 %1 处理。如需更改，请指定规则后重新导入。</translation>
    </message>
    <message>
        <source>It cannot be opened. The disk may be read-only, or the file may be someone else’s.</source>
        <translation>无法打开。磁盘可能是只读的，或文件属于其他用户。</translation>
    </message>
    <message>
        <source>The collection also keeps earlier games that are in none of these files. To have only these, remove it and import again.</source>
        <translation>这个棋谱集里还留有以前导入、但不在这些文件中的对局。如果只要这些文件里的对局，请移除它再重新导入。</translation>
    </message>
    <message>
        <source>It is still read as %1. To change that, import the file itself.</source>
        <translation>仍按 %1 读取。如要更改，请单独导入该文件。</translation>
    </message>
    <message>
        <source>Old copies taken out, of games that were corrected or have left their files: %L1.</source>
        <translation>移除了 %L1 份旧棋谱，它们已被更正，或已不在原文件中。</translation>
    </message>
    <message>
        <source>It seems incomplete or damaged, so the games of its last import stay.</source>
        <translation>文件似乎不完整或已损坏，因此保留上次导入的对局。</translation>
    </message>
</context>
<context>
    <name>wuzi::DatabaseActions</name>
    <message>
        <source>The import was stopped. Import the same again to add the rest.</source>
        <translation>导入已停止。再导入一次，即可补上其余部分。</translation>
    </message>
    <message>
        <source>Further remarks: %L1.</source>
        <translation>另有 %L1 条提示。</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>没有导出。%1</translation>
    </message>
    <message>
        <source>Import into the database</source>
        <translation>导入数据库</translation>
    </message>
    <message>
        <source>Records and Rapfi databases (%1)</source>
        <translation>棋谱和 Rapfi 数据库 (%1)</translation>
    </message>
    <message>
        <source>The &amp;rule of games that name none:</source>
        <translation>未注明规则的对局按(&amp;R)：</translation>
    </message>
    <message>
        <source>Export the findings</source>
        <translation>导出分析结果</translation>
    </message>
    <message>
        <source>Rapfi and Yixin-Board databases (*.db)</source>
        <translation>Rapfi 和弈心界面的数据库 (*.db)</translation>
    </message>
    <message>
        <source>Take “%1” out of the database?</source>
        <translation>要把“%1”移出数据库吗？</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>The database is busy. Try again when it has finished.</source>
        <translation>数据库正忙，请等它完成后再试。</translation>
    </message>
    <message>
        <source>Removing the collection…</source>
        <translation>正在移除棋谱集…</translation>
    </message>
    <message>
        <source>“%1” is no longer in the database.</source>
        <translation>“%1”已移出数据库。</translation>
    </message>
    <message>
        <source>Updating the database for this version…</source>
        <translation>正在升级数据库…</translation>
    </message>
    <message>
        <source>Files whose names and results may be misread: %L1.</source>
        <translation>姓名和胜负可能读错的文件：%L1 个。</translation>
    </message>
    <message>
        <source>Imp&amp;ort those with encoding…</source>
        <translation>换一种编码导入这些文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Files read in the encoding that you chose: %L1.</source>
        <translation>按你选定的编码读取的文件：%L1 个。</translation>
    </message>
    <message>
        <source>Sh&amp;ow the whole report…</source>
        <translation>查看完整报告(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>wuzi::DocumentData</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>%1 的副本</translation>
    </message>
</context>
<context>
    <name>wuzi::Draft</name>
    <message>
        <source>Your unsaved edits could not be restored. They are kept as %1.</source>
        <translation>未保存的修改无法恢复，已另存为 %1。</translation>
    </message>
    <message>
        <source>It is open in another window</source>
        <translation>已在另一个窗口中打开</translation>
    </message>
    <message>
        <source>“%1” has changed since; those changes are not shown.</source>
        <translation>“%1”此后已被改动；那些改动未显示。</translation>
    </message>
</context>
<context>
    <name>wuzi::DrillPage</name>
    <message>
        <source>That point is not on offer.</source>
        <translation>这里不是打点。</translation>
    </message>
    <message>
        <source>That point is taken.</source>
        <translation>这个点已经用过了。</translation>
    </message>
    <message>
        <source>That is not in your repertoire. Try again. It will come back tomorrow.</source>
        <translation>你的开局库里不是这样下的。再试一次，明天还会再考。</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ 对了。</translation>
    </message>
    <message>
        <source>My repertoire: you have Black</source>
        <translation>我的开局库：你执黑</translation>
    </message>
    <message>
        <source>My repertoire: you have White</source>
        <translation>我的开局库：你执白</translation>
    </message>
    <message>
        <source>My repertoire</source>
        <translation>我的开局库</translation>
    </message>
    <message>
        <source>Your opponent’s turn…</source>
        <translation>轮到对手…</translation>
    </message>
    <message>
        <source>That is all for this line.</source>
        <translation>这个变化背完了。</translation>
    </message>
    <message>
        <source>Nothing is due today.</source>
        <translation>今天没有要复习的。</translation>
    </message>
    <message>
        <source>Done: %1 of %2 right at the first try.</source>
        <translation>完成：%2 题中有 %1 题一次答对。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示一下</translation>
    </message>
    <message>
        <source>Learn more new moves</source>
        <translation>再学一些新着法</translation>
    </message>
    <message>
        <source>Back to Learn</source>
        <translation>返回学习</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一个变化</translation>
    </message>
    <message>
        <source>Stay Black</source>
        <translation>不交换，执黑</translation>
    </message>
    <message>
        <source>Stay White</source>
        <translation>不交换，执白</translation>
    </message>
    <message>
        <source>Swap, and take White</source>
        <translation>交换，改执白</translation>
    </message>
    <message>
        <source>Swap, and take Black</source>
        <translation>交换，改执黑</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>声明打数</translation>
    </message>
    <message>
        <source>offered</source>
        <translation>打点</translation>
    </message>
    <message>
        <source>in your repertoire</source>
        <translation>你开局库里的着法</translation>
    </message>
    <message>
        <source>%1 is in your repertoire, but it is proven to lose.</source>
        <translation>%1 在你的开局库中，但已证明这步必败。</translation>
    </message>
</context>
<context>
    <name>wuzi::EditActions</name>
    <message>
        <source>This is now the main line.</source>
        <translation>已设为主线。</translation>
    </message>
    <message>
        <source>flagging a move</source>
        <translation>标为重点</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>文字标注</translation>
    </message>
    <message>
        <source>&amp;Text on %1 (empty for none):</source>
        <translation>%1 上的文字，留空则删除(&amp;T)：</translation>
    </message>
    <message>
        <source>The branch is deleted. Undo brings it back.</source>
        <translation>已删除分支，撤销即可找回。</translation>
    </message>
    <message>
        <source>This branch has been copied. Paste it into another record with %1.</source>
        <translation>已复制此分支。按 %1 可粘贴到另一份棋谱中。</translation>
    </message>
    <message>
        <source>You are now changing a copy. The game in My games stays as it was played.</source>
        <translation>你现在改的是副本，“我的对局”里的原局不变。</translation>
    </message>
    <message>
        <source>This move is now flagged.</source>
        <translation>已把这一手标为重点。</translation>
    </message>
    <message>
        <source>This move is no longer flagged.</source>
        <translation>已取消这一手的重点标记。</translation>
    </message>
</context>
<context>
    <name>wuzi::Editor</name>
    <message>
        <source>adding a variation</source>
        <translation>添加变化</translation>
    </message>
    <message>
        <source>keeping the tried moves</source>
        <translation>把试下的着法存入棋谱库</translation>
    </message>
</context>
<context>
    <name>wuzi::EncodingDialog</name>
    <message>
        <source>Use it for &amp;all RenLib libraries</source>
        <translation>所有 RenLib 棋谱库都用这种编码(&amp;A)</translation>
    </message>
    <message>
        <source>Reopen with encoding</source>
        <translation>换一种编码重新打开</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧文字</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧文字</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海文字</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南文</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Reopen</source>
        <translation>重新打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>编码(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Preview:</source>
        <translation>预览(&amp;P)：</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Some text is not valid in this encoding.</source>
        <translation>有些文字不符合这种编码。</translation>
    </message>
    <message>
        <source>No text in this file depends on the encoding.</source>
        <translation>这个文件里没有受编码影响的文字。</translation>
    </message>
    <message>
        <source>Import with encoding</source>
        <translation>按指定编码导入</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
</context>
<context>
    <name>wuzi::EngineButton</name>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>analysing</comment>
        <translation>停止分析</translation>
    </message>
    <message>
        <source>Engines: %1</source>
        <translation>引擎：%1</translation>
    </message>
    <message>
        <source>&amp;Lines to show</source>
        <translation>显示几个选点(&amp;L)</translation>
    </message>
</context>
<context>
    <name>wuzi::EngineClient</name>
    <message>
        <source>It is not among the engines that have been added.</source>
        <translation>尚未添加这个引擎。</translation>
    </message>
    <message>
        <source>%1 Its last words were “%2”.</source>
        <translation>%1它最后输出的是“%2”。</translation>
    </message>
    <message>
        <source>It refuses the game: “%1”.</source>
        <translation>引擎不接受这局棋：“%1”。</translation>
    </message>
    <message>
        <source>It played %1, which is off the board.</source>
        <translation>引擎下在了棋盘之外的 %1。</translation>
    </message>
    <message>
        <source>It did not answer START with OK within %1 s, as a Gomocup engine would.</source>
        <translation>程序没有在 %1 秒内按 Gomocup 协议用 OK 回应 START。</translation>
    </message>
    <message>
        <source>It gave no move, only “%1”.</source>
        <translation>引擎没有给出着法，只回答了“%1”。</translation>
    </message>
    <message>
        <source>It did not move within %1 s and a tolerance of %2 s.</source>
        <translation>引擎在 %1 秒（另有 %2 秒宽限）内没有落子。</translation>
    </message>
    <message>
        <source>It suggests a move that is not allowed.</source>
        <translation>它给出的着法不合规则。</translation>
    </message>
    <message>
        <source>It cannot take a position in which a side has passed or has extra stones: “%1”.</source>
        <translation>它无法接受有一方停一手或多出棋子的局面：“%1”。</translation>
    </message>
</context>
<context>
    <name>wuzi::EngineDialog</name>
    <message>
        <source>Engine settings</source>
        <translation>引擎设置</translation>
    </message>
    <message>
        <source>&amp;Program:</source>
        <translation>程序(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Under a new name it is added as a second engine.</source>
        <translation>换一个名称，就会另外添加为一个引擎。</translation>
    </message>
    <message>
        <source>&amp;Arguments:</source>
        <translation>启动参数(&amp;A)：</translation>
    </message>
    <message>
        <source>Put quotes around one that has spaces.</source>
        <translation>含空格的参数请加英文双引号。</translation>
    </message>
    <message>
        <source>&amp;INFO settings:</source>
        <translation>INFO 设置(&amp;I)：</translation>
    </message>
    <message>
        <source>A key and a value on each line, such as max_depth 12.</source>
        <translation>每行一个名称和一个值，例如 max_depth 12。</translation>
    </message>
    <message>
        <source>“%1” is not a key and a value.</source>
        <translation>“%1”不是“名称 值”的格式。</translation>
    </message>
</context>
<context>
    <name>wuzi::EngineLog</name>
    <message>
        <source>Engine log</source>
        <translation>引擎通信记录</translation>
    </message>
</context>
<context>
    <name>wuzi::EngineProcess</name>
    <message>
        <source>It cannot be started: %1</source>
        <translation>程序无法启动：%1</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>引擎崩溃了。</translation>
    </message>
    <message>
        <source>It floods its output.</source>
        <translation>引擎的输出过多。</translation>
    </message>
    <message>
        <source>It quit, with exit status %1.</source>
        <translation>引擎已退出，退出码为 %1。</translation>
    </message>
</context>
<context>
    <name>wuzi::EngineTools</name>
    <message>
        <source>%1 is no longer listed. Its file is untouched.</source>
        <translation>已从列表中移除 %1，文件本身未改动。</translation>
    </message>
    <message>
        <source>No engine has been added</source>
        <translation>还没有添加引擎</translation>
    </message>
    <message>
        <source>Choose an engine’s program</source>
        <translation>选择引擎程序</translation>
    </message>
    <message>
        <source>%1 was not added. %2</source>
        <translation>未能添加 %1。%2</translation>
    </message>
    <message>
        <source>Trying %1…</source>
        <translation>正在测试 %1…</translation>
    </message>
    <message>
        <source>%1 works with these settings. They count from its next start.</source>
        <translation>%1 在这些设置下运行正常，下次启动引擎时生效。</translation>
    </message>
    <message>
        <source>The settings of %1 were not changed. %2</source>
        <translation>%1 的设置没有更改。%2</translation>
    </message>
    <message>
        <source>Cha&amp;nge its settings…</source>
        <translation>修改设置(&amp;N)…</translation>
    </message>
    <message>
        <source>%1 works. Choose it beside the Analyse button, or as a player under New game, More options.</source>
        <translation>%1 可以使用。可以在“分析”按钮旁选用它，也可以在“新对局”的“更多选项”里选它对弈。</translation>
    </message>
</context>
<context>
    <name>wuzi::ExerciseWording</name>
    <message>
        <source>%1 to play: make five.</source>
        <translation>%1先，一步成五。</translation>
    </message>
    <message>
        <source>%1 to play: find the defence.</source>
        <translation>%1先，找出防点。</translation>
    </message>
    <message>
        <source>%1 to play: find a better move than %2.</source>
        <translation>%1先，找出比 %2 更好的一手。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>对了。</translation>
    </message>
    <message>
        <source>That wins, but there is a shorter way.</source>
        <translation>这样也能赢，不过还有更快的杀法。</translation>
    </message>
    <message>
        <source>Not this one: %1 answers at %2, and the attack runs out.</source>
        <translation>不对：%1防在 %2，你的进攻就断了。</translation>
    </message>
    <message>
        <source>Not this one.</source>
        <translation>这手不对。</translation>
    </message>
    <message>
        <source>%1 answers at %2. Go on.</source>
        <translation>%1应在 %2，接着来。</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>下在 %1。</translation>
    </message>
    <message>
        <source>Make a four.</source>
        <translation>先冲四。</translation>
    </message>
    <message>
        <source>Make an open three.</source>
        <translation>先做活三。</translation>
    </message>
    <message>
        <source>%1 to play: win in two moves.</source>
        <translation>%1先，两步胜。</translation>
    </message>
    <message>
        <source>The game is already over in this position.</source>
        <translation>这个局面已经下完了。</translation>
    </message>
    <message>
        <source>%1 to play: win in %2 moves, with a four every move.</source>
        <translation>%1先，连续冲四胜（%2 步）。</translation>
    </message>
    <message>
        <source>%1 to play: win in %2 moves, with threes and fours.</source>
        <translation>%1先，追胜（%2 步）。</translation>
    </message>
    <message>
        <source>White to play: win in %1 moves, with fours that trap Black on a forbidden point.</source>
        <translation>白先，冲四抓禁胜（%1 步）。</translation>
    </message>
    <message>
        <source>Wuzi finds nothing to solve here: no forced win, and no threat that you can stop.</source>
        <translation>这个局面没有可做的题：既没算出杀棋，也没有防得住的威胁。</translation>
    </message>
    <message>
        <source>That’s a good move. Well done!</source>
        <translation>好棋，答对了！</translation>
    </message>
    <message>
        <source>That’s strong too, but here you need to win with fours alone. Try another move.</source>
        <translation>这手也不错，不过本题要一路冲四取胜。换一手试试。</translation>
    </message>
    <message>
        <source>That’s strong too, but here every move must make a three or a four. Try another move.</source>
        <translation>这手也不错，不过本题每一手都要是活三或冲四。换一手试试。</translation>
    </message>
    <message>
        <source>That isn’t a four, so %1 has time to play %2.</source>
        <translation>这手不是冲四，%1就能抢到 %2。</translation>
    </message>
    <message>
        <source>That isn’t a four or an open three, so %1 has time to play %2.</source>
        <translation>这手不是冲四，也不是活三，%1就能抢到 %2。</translation>
    </message>
    <message>
        <source>That doesn’t win. Try another move.</source>
        <translation>这样赢不了，换一手试试。</translation>
    </message>
    <message>
        <source>Not this one: %1 wins at once, with five.</source>
        <translation>不对：%1直接成五了。</translation>
    </message>
    <message>
        <source>Wuzi can’t tell whether that works, so it doesn’t count against you. Try another move.</source>
        <translation>这手棋电脑算不清，不算你答错。换一手试试。</translation>
    </message>
    <message>
        <source>Black can’t block at %1, a forbidden point, and plays %2. Go on.</source>
        <translation>%1 是禁手，黑棋挡不了，只好下 %2。接着来。</translation>
    </message>
    <message>
        <source>Wuzi has no hint for this position.</source>
        <translation>这个局面给不出提示。</translation>
    </message>
    <message>
        <source>%1 to play: win in %2 moves, beginning with a quiet threat.</source>
        <translation>%1先，先做杀，%2 步胜。</translation>
    </message>
    <message>
        <source>%1 to play: make %2.</source>
        <translation>%1先，请下出%2。</translation>
    </message>
    <message>
        <source>Show a point that is forbidden to Black.</source>
        <translation>请指出黑棋的一个禁手点。</translation>
    </message>
    <message>
        <source>%1 to play: place a stone that leaves the game level.</source>
        <translation>%1先，请下一子，让双方机会相当。</translation>
    </message>
    <message>
        <source>Wuzi has no solution for this position.</source>
        <translation>这个局面暂时给不出答案。</translation>
    </message>
    <message>
        <source>Here is the solution.</source>
        <translation>答案如图。</translation>
    </message>
    <message>
        <source>That four buys time, but there is still a threat.</source>
        <translation>冲四争到了一手，但对方仍有威胁。</translation>
    </message>
    <message>
        <source>Not this one: %1 wins with %2.</source>
        <translation>不对：%1能靠%2取胜。</translation>
    </message>
    <message>
        <source>Well defended! %1 has no quick win now.</source>
        <translation>防住了！%1一时赢不了了。</translation>
    </message>
    <message>
        <source>Wuzi gives Black %1 and White %2.</source>
        <translation>电脑估计胜率：黑 %1，白 %2。</translation>
    </message>
    <message>
        <source>Black may play there.</source>
        <translation>那里不是禁手，黑棋可以下。</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>请选 %1。</translation>
    </message>
    <message>
        <source>Follow each line through your stones. Which still has room for five?</source>
        <translation>顺着自己的棋子看每条线：哪条还有连五的空间？</translation>
    </message>
    <message>
        <source>Where would one black stone make two threes, two fours or six in a row?</source>
        <translation>黑棋下在哪里，会同时形成两个活三、两个四，或者长连？</translation>
    </message>
    <message>
        <source>Black is usually ahead. Try a stone that does little for Black.</source>
        <translation>通常是黑棋占优。试试对黑棋用处不大的一手。</translation>
    </message>
    <message>
        <source>Whose stones work together, and have room to grow?</source>
        <translation>哪一方的棋子互相配合，又有发展的空间？</translation>
    </message>
    <message>
        <source>Don’t force yet. Prepare a win by fours.</source>
        <translation>先别急着冲四、活三，做一手杀。</translation>
    </message>
    <message>
        <source>%1 to play.</source>
        <translation>%1先。</translation>
    </message>
    <message>
        <source>%1 is to play. Which colour would you take? Choose a black or a white stone on the board.</source>
        <translation>轮到%1下。你愿意执哪一方？请在棋盘上选一颗黑子或白子。</translation>
    </message>
    <message>
        <source>%1 to play and win, with a four every move.</source>
        <translation>%1先，连续冲四胜。</translation>
    </message>
    <message>
        <source>%1 to play and win, with threes and fours.</source>
        <translation>%1先，追胜。</translation>
    </message>
    <message>
        <source>%1 to play and win.</source>
        <translation>%1先胜。</translation>
    </message>
    <message>
        <source>It counts as solved once you find it without being shown the move.</source>
        <translation>不看答案自己下出来，才算完成。</translation>
    </message>
    <message>
        <source>Wuzi finds no win after that. Try another move.</source>
        <translation>这样下，电脑找不到胜法。换一手试试。</translation>
    </message>
    <message>
        <source>That isn’t the author’s answer. Try another move.</source>
        <translation>这不是作者的答案。换一手试试。</translation>
    </message>
    <message>
        <source>That doesn’t make %1. Try another move.</source>
        <translation>这一手没有形成%1。换一手试试。</translation>
    </message>
    <message>
        <source>That makes no threat. Try a move that %1 has to answer.</source>
        <translation>这一手没有威胁。试试让%1不得不应的下法。</translation>
    </message>
    <message>
        <source>That’s the author’s answer. Well done!</source>
        <translation>这就是作者的答案。做得好！</translation>
    </message>
    <message>
        <source>The move is neither a three nor a four.</source>
        <translation>这一手既不是活三，也不是冲四。</translation>
    </message>
    <message>
        <source>This wins too, though the author chose another move.</source>
        <translation>这样下也能赢，不过作者选的是另一手。</translation>
    </message>
    <message>
        <source>%1 to play: block an open two.</source>
        <translation>%1先：挡住一个活二。</translation>
    </message>
    <message>
        <source>%1 to play: make an open two.</source>
        <translation>%1先：做一个活二。</translation>
    </message>
    <message>
        <source>That lets the quick win go. Try another move.</source>
        <translation>这样就错过速胜了，换一手试试。</translation>
    </message>
    <message>
        <source>%1’s two stones still have room on both sides. Try another move.</source>
        <translation>%1的两颗子两头都还空着，换一手试试。</translation>
    </message>
    <message>
        <source>That wins too, but you can win sooner. Try again.</source>
        <translation>这样也能赢，不过还有更快的，再试试。</translation>
    </message>
    <message>
        <source>%1. Well done!</source>
        <translation>%1，真棒！</translation>
    </message>
    <message>
        <source>Yes, that wins!</source>
        <translation>对，这样就赢了！</translation>
    </message>
    <message>
        <source>Yes, that stops it!</source>
        <translation>对，这样就防住了！</translation>
    </message>
    <message>
        <source>Well defended!</source>
        <translation>防得好！</translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <translation>要点：%1。</translation>
    </message>
    <message>
        <source>That isn’t five in a row yet. One stone will do it: look again.</source>
        <translation>还没连成五子。只差一子了，再找找。</translation>
    </message>
    <message>
        <source>Right. That takes the open two’s room away.</source>
        <translation>对，这样活二就施展不开了。</translation>
    </message>
    <message>
        <source>%1 to play: win within %2 stones, the five included.</source>
        <translation>%1先：%2 子之内连成五（连五的一子也算）。</translation>
    </message>
    <message>
        <source>%1 to play: show every first move that wins within %2 stones.</source>
        <translation>%1先：找出所有能在 %2 子之内取胜的第一手。</translation>
    </message>
    <message>
        <source>Show every point that is forbidden to Black.</source>
        <translation>找出黑方所有的禁手点。</translation>
    </message>
    <message>
        <source>%1 to play: show every point that is asked for.</source>
        <translation>%1先：找出所有符合要求的点。</translation>
    </message>
    <message>
        <source>Wuzi cannot judge this kind of task.</source>
        <translation>五子无法评判这类题目。</translation>
    </message>
    <message>
        <source>That is the author’s answer, but Wuzi cannot confirm it. It finds that %1 wins.</source>
        <translation>这是作者的答案，但五子无法证实；五子算出 %1 可以取胜。</translation>
    </message>
    <message>
        <source>Still to be found: %1.</source>
        <translation>还没找到的点：%1。</translation>
    </message>
    <message>
        <source>Right. There is more to find.</source>
        <translation>对了，还有别的点。</translation>
    </message>
    <message>
        <source>Not this one: after %1 answers at %2, your stones are too few to win.</source>
        <translation>这手不行：%1应在 %2 之后，剩下的子数不够取胜。</translation>
    </message>
    <message>
        <source>That is all of them. Well done!</source>
        <translation>全部找到了，真棒！</translation>
    </message>
    <message>
        <source>Points left to find: %1.</source>
        <translation>还有 %1 个点没找到。</translation>
    </message>
</context>
<context>
    <name>wuzi::ExportDialog</name>
    <message>
        <source>Export or print</source>
        <translation>导出或打印</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>导出内容</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>棋图</translation>
    </message>
    <message>
        <source>Game sheet</source>
        <translation>对局棋谱</translation>
    </message>
    <message>
        <source>Problem sheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Finding the answers…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
</context>
<context>
    <name>wuzi::ExportForm</name>
    <message>
        <source>&amp;From:</source>
        <translation>来源(&amp;F)：</translation>
    </message>
    <message>
        <source>Wuzi’s puzzles</source>
        <translation>内置习题</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>我的错题</translation>
    </message>
    <message>
        <source>A puzzle set</source>
        <translation>习题集</translation>
    </message>
    <message>
        <source>F&amp;ile:</source>
        <translation>文件(&amp;I)：</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>主题(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>规则(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>难度(&amp;D)：</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>容易</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>题数(&amp;M)：</translation>
    </message>
    <message>
        <source>Pick other p&amp;uzzles</source>
        <translation>换一批(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>To a pa&amp;ge:</source>
        <translation>每页(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Answers on the last page</source>
        <translation>末页附答案(&amp;A)</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>纸张(&amp;E)：</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>样式(&amp;L)：</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>与屏幕相同</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不显示</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>From move %1</source>
        <translation>从第 %1 手起</translation>
    </message>
    <message>
        <source>&amp;Move numbers:</source>
        <translation>手数(&amp;M)：</translation>
    </message>
    <message>
        <source>Cap&amp;tion:</source>
        <translation>说明(&amp;T)：</translation>
    </message>
    <message>
        <source>Crop to the sto&amp;nes</source>
        <translation>只画有棋子的部分(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;oordinates</source>
        <translation>坐标(&amp;O)</translation>
    </message>
    <message>
        <source>Mar&amp;ks and labels</source>
        <translation>标记和标注(&amp;K)</translation>
    </message>
    <message>
        <source>The &amp;review’s remarks</source>
        <translation>复盘评语(&amp;R)</translation>
    </message>
    <message>
        <source>Remarks (review the game first)</source>
        <translation>复盘评语（请先复盘）</translation>
    </message>
    <message>
        <source>Open puzzles</source>
        <translation>打开习题</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>All %L1 games, as a &amp;bulletin</source>
        <translation>全部 %L1 局印成简报(&amp;B)</translation>
    </message>
</context>
<context>
    <name>wuzi::Exports</name>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已保存为“%1”。</translation>
    </message>
    <message>
        <source>“%1” was not saved.</source>
        <translation>“%1”没有保存。</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机没有接收这些页面。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>没有打印。</translation>
    </message>
    <message>
        <source>The board has been copied as a picture.</source>
        <translation>已把棋盘复制为图片。</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>正在生成页面…</translation>
    </message>
    <message>
        <source>Sending the pages to the printer…</source>
        <translation>正在将页面发送到打印机…</translation>
    </message>
    <message>
        <source>The file could not be written.</source>
        <translation>无法写入文件。</translation>
    </message>
</context>
<context>
    <name>wuzi::FifthsChart</name>
    <message>
        <source>Black’s chance with each fifth move</source>
        <translation>各打点的黑方胜率</translation>
    </message>
</context>
<context>
    <name>wuzi::FileQuestion</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>SGF collections (*.sgf *.SGF)</source>
        <translation>SGF 棋谱集 (*.sgf *.SGF)</translation>
    </message>
    <message>
        <source>Puzzle sets (*.sgf *.SGF *.json)</source>
        <translation>题集 (*.sgf *.SGF *.json)</translation>
    </message>
</context>
<context>
    <name>wuzi::Files</name>
    <message>
        <source>That file is another kind of database, and is left alone.</source>
        <translation>该文件是另一种数据库，未作改动。</translation>
    </message>
    <message>
        <source>Part of the original would be lost. Choose another name.</source>
        <translation>这样会丢失原文件的部分内容。请换一个文件名。</translation>
    </message>
    <message>
        <source>The file exists, and what it holds would be lost. Choose another name.</source>
        <translation>该文件已存在，其中的内容会丢失。请换一个文件名。</translation>
    </message>
    <message>
        <source>It is the database in use, and is left alone.</source>
        <translation>它是正在使用的数据库，未作改动。</translation>
    </message>
    <message>
        <source>A match is still writing to that file. Wait for it to end, or choose another name.</source>
        <translation>有一场对战正在写入该文件。请等它结束，或换一个文件名。</translation>
    </message>
    <message>
        <source>Another program has changed %1, so the work goes to %2.</source>
        <translation>%1 已被其他程序改动，因此结果改存到 %2。</translation>
    </message>
</context>
<context>
    <name>wuzi::FindingActions</name>
    <message>
        <source>The findings of “%1” are no longer in the database.</source>
        <translation>“%1”的分析结果已从数据库中移除。</translation>
    </message>
    <message>
        <source>Remove the findings of “%2” (%L1)? Proofs stay. This cannot be undone.</source>
        <translation>移除“%2”的 %L1 条分析结果吗？证明会保留。此操作无法撤销。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Counting the findings…</source>
        <translation>正在统计分析结果…</translation>
    </message>
    <message>
        <source>This position’s findings are forgotten.</source>
        <translation>这个局面的分析结果已清除。</translation>
    </message>
    <message>
        <source>Forget every finding in this table, proofs too? This cannot be undone.</source>
        <translation>清除这张表里的全部分析结果（包括证明）吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>F&amp;orget</source>
        <translation>清除(&amp;O)</translation>
    </message>
    <message>
        <source>The database is busy. Try again when it has finished.</source>
        <translation>数据库正忙，请等它完成后再试。</translation>
    </message>
    <message>
        <source>Removing the findings…</source>
        <translation>正在移除分析结果…</translation>
    </message>
</context>
<context>
    <name>wuzi::FindingWording</name>
    <message>
        <source>Wins</source>
        <translation>必胜</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>必败</translation>
    </message>
    <message>
        <source>W%1</source>
        <comment>a win in so many moves</comment>
        <translation>胜%1</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>a loss in so many moves</comment>
        <translation>负%1</translation>
    </message>
    <message>
        <source>%1’s choice</source>
        <translation>%1 的选点</translation>
    </message>
    <message>
        <source>Black %1% · draw %2% · White %3%</source>
        <translation>黑 %1% · 和 %2% · 白 %3%</translation>
    </message>
    <message>
        <source>%1% draws, counted as half</source>
        <translation>和棋 %1%，按半胜计入</translation>
    </message>
    <message>
        <source>Black %1% · White %2%</source>
        <translation>黑 %1% · 白 %2%</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>据 %1：%2</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>%L1 局</translation>
    </message>
    <message>
        <source>Games: %L1 (Black won %L2, drawn %L3, White won %L4)</source>
        <translation>%L1 局（黑胜 %L2，和 %L3，白胜 %L4）</translation>
    </message>
    <message>
        <source>won %L1, drew %L2, lost %L3</source>
        <translation>%L1 胜 %L2 和 %L3 负</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>labelled “%1”</source>
        <translation>标注为“%1”</translation>
    </message>
    <message>
        <source>Positions analysed: %L1.</source>
        <translation>已分析 %L1 个局面。</translation>
    </message>
    <message>
        <source>Stopped after %L1 of %L2 positions. Start it again to go on.</source>
        <translation>共 %L2 个局面，算完 %L1 个后停止。再次开始即可接着算。</translation>
    </message>
    <message>
        <source>Labels that the engine disagrees with: %L1.</source>
        <translation>有 %L1 个标注和引擎的结论不符。</translation>
    </message>
    <message>
        <source>%1 is labelled “%2”, but: %3</source>
        <translation>%1 标注为“%2”，引擎的结论却是：%3</translation>
    </message>
    <message>
        <source>moves in its branch: %L1</source>
        <translation>分支共 %L1 手</translation>
    </message>
    <message>
        <source>It names moves but gives them no value, so it cannot review.</source>
        <translation>它只给出着法，不给出评分，所以不能用来复盘。</translation>
    </message>
    <message>
        <source>%1’s move.</source>
        <translation>引擎着法：%1。</translation>
    </message>
    <message>
        <source>Wuzi</source>
        <translation>五子</translation>
    </message>
    <message>
        <source>Games: %L1 (Black won %L2, drawn %L3, White won %L4, not known %L5)</source>
        <translation>%L1 局（黑胜 %L2，和 %L3，白胜 %L4，结果不详 %L5）</translation>
    </message>
    <message>
        <source>imported label “%1”</source>
        <translation>导入的标注“%1”</translation>
    </message>
    <message>
        <source>Fifth moves with a value: %2. Playable, at %3% or more for Black: %1.</source>
        <translation>已评估 %2 个打点，其中 %1 个可下（黑方胜率不低于 %3%）。</translation>
    </message>
    <message>
        <source>Moves that the engine adds: %L1.</source>
        <translation>引擎补充 %L1 手。</translation>
    </message>
    <message>
        <source>The same offer: %1.</source>
        <translation>对称打点：%1。</translation>
    </message>
    <message>
        <source>superseded: %1</source>
        <comment>an estimate</comment>
        <translation>已被取代：%1</translation>
    </message>
    <message>
        <source>It was stopped. Start it again to go on.</source>
        <translation>已中途停止，再次启动即可继续。</translation>
    </message>
    <message>
        <source>%1, not known %L2</source>
        <translation>%1，结果不明 %L2</translation>
    </message>
    <message>
        <source>Wins within %1</source>
        <translation>%1 步内胜</translation>
    </message>
    <message>
        <source>Loses within %1</source>
        <translation>%1 步内负</translation>
    </message>
</context>
<context>
    <name>wuzi::FriendCard</name>
    <message>
        <source>Tell your friend this code</source>
        <translation>把这个口令告诉朋友</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>退出对局</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>You will meet through the server %1, which cannot read your game.</source>
        <translation>你们通过服务器 %1 联机，它看不到对局内容。</translation>
    </message>
    <message>
        <source>If they are asked for an address, yours is %1</source>
        <translation>如果对方需要地址，你的地址是 %1</translation>
    </message>
</context>
<context>
    <name>wuzi::FriendChoices</name>
    <message>
        <source>Where your friend is</source>
        <translation>朋友在哪里</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>就在附近</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何地方</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Across the internet, through a server that cannot read your game.</source>
        <translation>通过互联网上的服务器联机，它看不到对局内容。</translation>
    </message>
    <message>
        <source>On the same Wi-Fi or network as you. No server is contacted.</source>
        <translation>和你连着同一个 Wi-Fi 或网络。不经过任何服务器。</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>The public one</source>
        <translation>公共服务器</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Under More options, the server’s address must begin with wss:// or ws://.</source>
        <translation>“更多选项”里的服务器地址要以 wss:// 或 ws:// 开头。</translation>
    </message>
</context>
<context>
    <name>wuzi::GameDetails</name>
    <message>
        <source>changing the game details</source>
        <translation>修改对局信息</translation>
    </message>
</context>
<context>
    <name>wuzi::GameDetailsDialog</name>
    <message>
        <source>Game details</source>
        <translation>对局信息</translation>
    </message>
</context>
<context>
    <name>wuzi::GameDetailsForm</name>
    <message>
        <source>&amp;Black:</source>
        <translation>黑方(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;White:</source>
        <translation>白方(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Event:</source>
        <translation>赛事(&amp;E)：</translation>
    </message>
    <message>
        <source>Rou&amp;nd:</source>
        <translation>轮次(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Date:</source>
        <translation>日期(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Place:</source>
        <translation>地点(&amp;P)：</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（推定）</translation>
    </message>
    <message>
        <source>Re&amp;sult:</source>
        <translation>结果(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>规则(&amp;R)：</translation>
    </message>
</context>
<context>
    <name>wuzi::GameFilterDialog</name>
    <message>
        <source>Filter the games</source>
        <translation>筛选对局</translation>
    </message>
    <message>
        <source>Type part of a name, and pick it</source>
        <translation>输入部分名称，再从中选择</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>筛选(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;All games</source>
        <translation>全部对局(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Player:</source>
        <translation>棋手(&amp;P)：</translation>
    </message>
    <message>
        <source>Playing a&amp;s:</source>
        <translation>执子(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Opening rule:</source>
        <translation>开局规则(&amp;O)：</translation>
    </message>
    <message>
        <source>Co&amp;llection:</source>
        <translation>棋谱集(&amp;L)：</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 执%2</translation>
    </message>
    <message>
        <source>A&amp;gainst:</source>
        <translation>对手(&amp;G)：</translation>
    </message>
    <message>
        <source>From the &amp;date:</source>
        <translation>起始日期(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;To the date:</source>
        <translation>截止日期(&amp;T)：</translation>
    </message>
    <message>
        <source>Write a date as 2024, 2024-06 or 2024-06-15.</source>
        <translation>日期写成 2024、2024-06 或 2024-06-15。</translation>
    </message>
    <message>
        <source>&amp;Event:</source>
        <translation>赛事(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Result:</source>
        <translation>结果(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Mean rating from:</source>
        <translation>平均等级分不低于(&amp;M)：</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>对 %1</translation>
    </message>
    <message>
        <source>rated %1 or more</source>
        <translation>等级分 %1 以上</translation>
    </message>
</context>
<context>
    <name>wuzi::GameInfo</name>
    <message>
        <source>Player 1</source>
        <translation>棋手甲</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>棋手乙</translation>
    </message>
</context>
<context>
    <name>wuzi::GameLibrary</name>
    <message>
        <source>Your last game’s file is damaged. It is kept as %1. %2</source>
        <translation>上一局的存档已损坏，原文件保留在 %1。%2</translation>
    </message>
    <message>
        <source>It is open in another window</source>
        <translation>已在另一个窗口中打开</translation>
    </message>
    <message>
        <source>Another program has changed the file of this game. Its version is kept beside yours, as %1.</source>
        <translation>其他程序改动过这局棋的文件，改动后的版本已另存为 %1。</translation>
    </message>
    <message>
        <source>It is no longer in My games</source>
        <translation>已不在“我的对局”中</translation>
    </message>
</context>
<context>
    <name>wuzi::GameListDialog</name>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>%1, reversed</source>
        <translation>%1（倒序）</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>棋手(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>赛事(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Result</source>
        <translation>结果(&amp;R)</translation>
    </message>
    <message>
        <source>Ope&amp;ning</source>
        <translation>开局(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>排序(&amp;S)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Games shown: %L1 of %L2</source>
        <translation>显示 %L1 局，共 %L2 局</translation>
    </message>
    <message>
        <source>Re&amp;view the selected games</source>
        <translation>复盘所选对局(&amp;V)</translation>
    </message>
</context>
<context>
    <name>wuzi::GameListModel</name>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
</context>
<context>
    <name>wuzi::GameOptions</name>
    <message>
        <source>PLAYER</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A record to open.</source>
        <translation>要打开的棋谱。</translation>
    </message>
    <message>
        <source>[FILE]</source>
        <translation>[文件]</translation>
    </message>
    <message>
        <source>Gomoku and Renju. With no game options, the last game goes on.</source>
        <translation>五子棋与连珠。不带对局选项时，接着下上一局。</translation>
    </message>
    <message>
        <source>Plays in the terminal. With no game options, the last game goes on.</source>
        <translation>在终端里下棋。不带对局选项时，接着下上一局。</translation>
    </message>
    <message>
        <source>Print plain lines, as through a pipe.</source>
        <translation>逐行输出纯文本，与使用管道时相同。</translation>
    </message>
    <message>
        <source>free (the default), balanced, pro, long-pro, swap, swap2, swap1, rif, yamaguchi, soosorv-8, taraguchi-10, or a Renju opening such as D4.</source>
        <translation>free（默认）、balanced、pro、long-pro、swap、swap2、swap1、rif、yamaguchi、soosorv-8、taraguchi-10，或连珠开局的编号，如 D4。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>none (the default), or a time such as 5m, 3m+2s, 30s/move or 10m+3x30s.</source>
        <translation>none（默认，不计时），或 5m、3m+2s、30s/move、10m+3x30s 这样的用时。</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Unknown opening “%1”. --help lists them.</source>
        <translation>没有“%1”这种开局，可用 --help 查看全部名称。</translation>
    </message>
    <message>
        <source>--clock takes a time of up to 24 hours, such as 5m, 3m+2s, 30s/move or 10m+3x30s.</source>
        <translation>--clock 需要不超过 24 小时的用时，如 5m、3m+2s、30s/move 或 10m+3x30s。</translation>
    </message>
    <message>
        <source>That opening is for Renju, on 15×15.</source>
        <translation>这种开局只用于 15×15 的连珠。</translation>
    </message>
    <message>
        <source>That opening does not fit a board of this size.</source>
        <translation>这种开局不适用于这个大小的棋盘。</translation>
    </message>
    <message>
        <source>PORT</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>With --host: listen on this address only.</source>
        <translation>与 --host 同用：只在此地址上监听。</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>The code that lets the guest in. A host that gives none is shown one.</source>
        <translation>加入对局所需的口令。创建时不指定，则自动生成并显示。</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>口令</translation>
    </message>
    <message>
        <source>Your name in a network game.</source>
        <translation>你在联机对局中的名字。</translation>
    </message>
    <message>
        <source>--code, --name and the player remote need --host or --join.</source>
        <translation>--code、--name 和 remote 须与 --host 或 --join 同用。</translation>
    </message>
    <message>
        <source>Choose one of --host, --join and a file.</source>
        <translation>--host、--join 和文件只能选其一。</translation>
    </message>
    <message>
        <source>Give the game’s code with --code: up to %1 characters.</source>
        <translation>请用 --code 给出对局口令，最多 %1 个字符。</translation>
    </message>
    <message>
        <source>With --host, exactly one of --black and --white is remote.</source>
        <translation>使用 --host 时，--black 和 --white 中须恰有一方为 remote。</translation>
    </message>
    <message>
        <source>--listen takes an IP address, such as 192.168.1.5.</source>
        <translation>--listen 需要一个 IP 地址，例如 192.168.1.5。</translation>
    </message>
    <message>
        <source>--join takes the host’s address and port, such as 192.168.1.5:45515.</source>
        <translation>--join 需要房主的地址和端口，例如 192.168.1.5:45515。</translation>
    </message>
    <message>
        <source>The database to use, in place of the one in your data folder.</source>
        <translation>改用这个数据库，不用数据文件夹里的那个。</translation>
    </message>
    <message>
        <source>human (the default), computer:LEVEL with a level from 0 to 8, computer for the level you last played, or remote.</source>
        <translation>human（默认）、computer:级别（0 到 8 级）、computer（上次的级别）或 remote。</translation>
    </message>
    <message>
        <source>--%1 takes human, computer, computer:LEVEL with a level from 0 to 8, or remote.</source>
        <translation>--%1 可以是 human、computer、computer:级别（0 到 8 级）或 remote。</translation>
    </message>
    <message>
        <source>Invite a friend: on this port, or across the internet with “online”. The guest is White, unless --black is remote.</source>
        <translation>邀请朋友：使用这个端口，或者写“online”通过互联网联机。对方执白，除非 --black 是 remote。</translation>
    </message>
    <message>
        <source>Join a friend. Give the code alone, or else HOST:PORT or “online” with --code.</source>
        <translation>加入朋友的对局。只写口令即可；也可以写 HOST:PORT 或“online”，再加上 --code。</translation>
    </message>
    <message>
        <source>The mailbox server for a game across the internet.</source>
        <translation>通过互联网联机时使用的信箱服务器。</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>网址</translation>
    </message>
    <message>
        <source>--listen needs --host with a port.</source>
        <translation>--listen 要和指定了端口的 --host 一起使用。</translation>
    </message>
    <message>
        <source>--relay is for a game across the internet: --host online, or its code.</source>
        <translation>--relay 只用于互联网对局：请使用 --host online，或这种对局的口令。</translation>
    </message>
    <message>
        <source>--relay takes a server’s address, such as wss://example.org/v1.</source>
        <translation>--relay 后面要写服务器地址，例如 wss://example.org/v1。</translation>
    </message>
    <message>
        <source>Give the game’s code with --code: a number, a hyphen and six digits, such as 7-381204.</source>
        <translation>请用 --code 给出口令：一个号码、一条短横线和六位数字，例如 7-381204。</translation>
    </message>
    <message>
        <source>Give the code that your friend’s screen shows, as in --join 7-381204.</source>
        <translation>请给出朋友屏幕上的口令，例如 --join 7-381204。</translation>
    </message>
</context>
<context>
    <name>wuzi::GameRemover</name>
    <message>
        <source>Removing the games…</source>
        <translation>正在移除对局…</translation>
    </message>
    <message>
        <source>It is on the board in Play</source>
        <translation>它还在“对弈”的棋盘上</translation>
    </message>
    <message>
        <source>It is open in a tab of Analyse</source>
        <translation>已在“分析”的标签页中打开</translation>
    </message>
    <message>
        <source>It is still being reviewed or saved</source>
        <translation>仍在复盘或保存</translation>
    </message>
    <message>
        <source>“%1” was not removed: %2.</source>
        <translation>未移除“%1”：%2。</translation>
    </message>
    <message>
        <source>Games removed: %L1.</source>
        <translation>已移除 %L1 局。</translation>
    </message>
    <message>
        <source>Bring &amp;back</source>
        <translation>恢复(&amp;B)</translation>
    </message>
    <message>
        <source>Games brought back: %L1.</source>
        <translation>已恢复 %L1 局。</translation>
    </message>
    <message>
        <source>Games brought back: %L1 of %L2. The others were left in %3.</source>
        <translation>已恢复 %L1 局，共 %L2 局。其余的仍在 %3。</translation>
    </message>
    <message>
        <source>Bringing the games back…</source>
        <translation>正在恢复对局…</translation>
    </message>
</context>
<context>
    <name>wuzi::GameRows</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对手：%1</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>共 %1 手</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Games: %L1 · Won: %L2 · Lost: %L3 · Drawn: %L4</source>
        <translation>共 %L1 局 · %L2 胜 %L3 负 %L4 和</translation>
    </message>
</context>
<context>
    <name>wuzi::GameSheet</name>
    <message>
        <source>The sheet would have more than %1 pages.</source>
        <translation>内容超过了 %1 页的上限。</translation>
    </message>
    <message>
        <source>Diagram %1</source>
        <translation>第 %1 谱</translation>
    </message>
    <message>
        <source>Diagram %1: move %2</source>
        <translation>第 %1 谱（%2）</translation>
    </message>
    <message>
        <source>Diagram %1: moves %2–%3</source>
        <translation>第 %1 谱（%2–%3）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
</context>
<context>
    <name>wuzi::GameStatus</name>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>请落子</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待对方</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>To choose</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（你）</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>该你下了</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>电脑，难度 %1</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>回看中</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>“%1”想继续下。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a remark</comment>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>wuzi::GameSummary</name>
    <message>
        <source>No result</source>
        <translation>无结果</translation>
    </message>
    <message>
        <source>Black wins</source>
        <comment>in a table</comment>
        <translation>黑胜</translation>
    </message>
    <message>
        <source>White wins</source>
        <comment>in a table</comment>
        <translation>白胜</translation>
    </message>
    <message>
        <source>%1 (rule assumed)</source>
        <translation>%1（规则为推定）</translation>
    </message>
</context>
<context>
    <name>wuzi::GamesCard</name>
    <message>
        <source>As Black: %1</source>
        <translation>执黑：%1</translation>
    </message>
    <message>
        <source>As White: %1</source>
        <translation>执白：%1</translation>
    </message>
    <message>
        <source>Look under %1 (%L2)</source>
        <translation>查看%1的对局（%L2）</translation>
    </message>
    <message>
        <source>&amp;Reverse the order</source>
        <translation>倒过来排(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open the selected games (%L1)</source>
        <translation>打开所选的 %L1 局(&amp;O)</translation>
    </message>
    <message>
        <source>Open &amp;all in one tab (%L1)</source>
        <translation>在一个标签页中打开全部 %L1 局(&amp;A)</translation>
    </message>
    <message>
        <source>Save the s&amp;elected games (%L1)…</source>
        <translation>保存所选的 %L1 局(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Save all (%L1)…</source>
        <translation>保存全部 %L1 局(&amp;S)…</translation>
    </message>
    <message>
        <source>Show all &amp;columns…</source>
        <translation>显示所有列(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Filter…</source>
        <translation>筛选(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Sort</source>
        <translation>排序(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Open or save</source>
        <translation>打开或保存(&amp;O)</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>%L1 局</translation>
    </message>
    <message>
        <source>Several players: %1</source>
        <translation>同名棋手：%1</translation>
    </message>
</context>
<context>
    <name>wuzi::GamesDialog</name>
    <message>
        <source>All games</source>
        <translation>全部对局</translation>
    </message>
    <message>
        <source>Co&amp;llection:</source>
        <translation>棋谱集(&amp;L)：</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>%L1 局</translation>
    </message>
    <message>
        <source>Games that reached this position</source>
        <translation>下到此局面的对局</translation>
    </message>
    <message>
        <source>Games in the database</source>
        <translation>数据库中的对局</translation>
    </message>
</context>
<context>
    <name>wuzi::GamesPlace</name>
    <message>
        <source>My games</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>正在读取你的对局…</translation>
    </message>
    <message>
        <source>These games cannot be read: %1</source>
        <translation>这些对局无法读取：%1</translation>
    </message>
    <message>
        <source>No games yet. Every game that you finish or leave will be listed here.</source>
        <translation>还没有对局。下完的和中途离开的对局都会列在这里。</translation>
    </message>
    <message>
        <source>%1’s games</source>
        <translation>%1 的对局</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
    <message>
        <source>Files and drafts (%1)</source>
        <translation>文件和草稿（%1）</translation>
    </message>
    <message>
        <source>Nothing here.</source>
        <translation>这里还没有内容。</translation>
    </message>
    <message>
        <source>Re&amp;view the selected games</source>
        <translation>复盘所选对局(&amp;V)</translation>
    </message>
    <message>
        <source>Re&amp;view all these games</source>
        <translation>复盘列出的全部对局(&amp;V)</translation>
    </message>
    <message>
        <source>Remove the selected games</source>
        <translation>移除所选对局</translation>
    </message>
    <message>
        <source>Remove this game</source>
        <translation>移除这局棋</translation>
    </message>
</context>
<context>
    <name>wuzi::HelpActions</name>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift, four points at a time</source>
        <translation>移动光标；按住 Shift 一次移动四格</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>回车键或空格键</translation>
    </message>
    <message>
        <source>Place a stone at the cursor</source>
        <translation>在光标处落子</translation>
    </message>
    <message>
        <source>h8, then Enter</source>
        <translation>输入 h8 再按回车</translation>
    </message>
    <message>
        <source>Place a stone on the point typed</source>
        <translation>在输入的坐标处落子</translation>
    </message>
    <message>
        <source>Clear what was typed, close a notice, or go back to the board</source>
        <translation>清除输入、关闭提示，或回到棋盘</translation>
    </message>
    <message>
        <source>Go to the next panel or button</source>
        <translation>转到下一个面板或按钮</translation>
    </message>
    <message>
        <source>Alt and a letter</source>
        <translation>Alt 加字母</translation>
    </message>
    <message>
        <source>Open the menu with that letter underlined</source>
        <translation>打开标有该字母的菜单</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键说明</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>在棋盘上</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>About Wuzi</source>
        <translation>关于五子</translation>
    </message>
    <message>
        <source>Wuzi %1</source>
        <translation>五子 %1</translation>
    </message>
    <message>
        <source>Gomoku and Renju for the desktop.
Free software under the MIT licence, built with Qt %1.</source>
        <translation>桌面版五子棋与连珠。
采用 MIT 许可证的自由软件，基于 Qt %1。</translation>
    </message>
</context>
<context>
    <name>wuzi::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>wuzi::HintWording</name>
    <message>
        <source>You can make five right now.</source>
        <translation>你现在就能成五。</translation>
    </message>
    <message>
        <source>%1 has a four. Block it first.</source>
        <translation>%1有四，先挡住。</translation>
    </message>
    <message>
        <source>You can force a win. Look for %1.</source>
        <translation>你有必胜的下法。找一手能形成%1的棋。</translation>
    </message>
    <message>
        <source>You can force a win. It begins with a quiet move.</source>
        <translation>你有必胜的下法，第一手是做棋。</translation>
    </message>
    <message>
        <source>%1 has an open three. Block it, and think which side is better.</source>
        <translation>%1有活三，必须挡。想想挡哪边更好。</translation>
    </message>
    <message>
        <source>%1 has an open three, but a four of your own comes first.</source>
        <translation>%1有活三，不过你可以先冲四。</translation>
    </message>
    <message>
        <source>%1 threatens to win with %2. Stop that first.</source>
        <translation>%1准备靠%2取胜，先防住它。</translation>
    </message>
    <message>
        <source>You have time to attack. Look for %1.</source>
        <translation>现在可以进攻。找一手能形成%1的棋。</translation>
    </message>
    <message>
        <source>%1 has %2. Take its room away.</source>
        <translation>%1有%2，别让它发展。</translation>
    </message>
    <message>
        <source>Build up your stones: make %1.</source>
        <translation>发展自己的棋形：下出%1。</translation>
    </message>
    <message>
        <source>No shape matters yet. Play where your stones have room in several directions.</source>
        <translation>眼下没有要紧的棋形。下在几个方向都有空间的地方。</translation>
    </message>
    <message>
        <source>There is no defence: %1 has an open four.</source>
        <translation>已经无解：%1有活四。</translation>
    </message>
    <message>
        <source>There is no defence: %1 has two fours, and you can’t stop both.</source>
        <translation>已经无解：%1有两个四，挡不过来。</translation>
    </message>
    <message>
        <source>There is no defence: %1 has a four and a three, and you can’t stop both.</source>
        <translation>已经无解：%1形成了四三，挡不过来。</translation>
    </message>
    <message>
        <source>There is no defence: %1 has two threes, and you can’t stop both.</source>
        <translation>已经无解：%1有两个活三，挡不过来。</translation>
    </message>
    <message>
        <source>There is no defence: %1 can force a win.</source>
        <translation>已经无解：%1有必胜的下法。</translation>
    </message>
    <message>
        <source>Look at the stones on %1.</source>
        <translation>看看 %1 这几颗子。</translation>
    </message>
    <message>
        <source>Your best move is to pass.</source>
        <translation>最好是停一手。</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>下在 %1。</translation>
    </message>
    <message>
        <source>To play on, try %1.</source>
        <translation>想继续下，可以试试 %1。</translation>
    </message>
</context>
<context>
    <name>wuzi::Hints</name>
    <message>
        <source>Looking for a good move…</source>
        <translation>正在找一步好棋…</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>就下这里</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>告诉我下哪里</translation>
    </message>
    <message>
        <source>The game could still be saved at move %1.</source>
        <translation>第 %1 手时还有救。</translation>
    </message>
    <message>
        <source>Go back there</source>
        <translation>回到那一手</translation>
    </message>
    <message>
        <source>Show the stones</source>
        <translation>标出棋子</translation>
    </message>
</context>
<context>
    <name>wuzi::HostDialog</name>
    <message>
        <source>Invite a friend to this position</source>
        <translation>邀请朋友来看这个局面</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>邀请朋友</translation>
    </message>
</context>
<context>
    <name>wuzi::ImportReportDialog</name>
    <message>
        <source>Report of the import</source>
        <translation>导入报告</translation>
    </message>
</context>
<context>
    <name>wuzi::Intake</name>
    <message>
        <source>The clipboard holds no moves.</source>
        <translation>剪贴板里没有着法。</translation>
    </message>
</context>
<context>
    <name>wuzi::JoinDialog</name>
    <message>
        <source>Join a game</source>
        <translation>加入联机对局</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>加入(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Games nearby:</source>
        <translation>附近的对局(&amp;G)：</translation>
    </message>
    <message>
        <source>C&amp;ode:</source>
        <translation>口令(&amp;O)：</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>你的名字(&amp;N)：</translation>
    </message>
    <message>
        <source>That code is wrong. Ask for the one on the host’s screen.</source>
        <translation>口令不对，请再问一下朋友屏幕上的口令。</translation>
    </message>
    <message>
        <source>You will meet through the server %1.</source>
        <translation>你们将通过服务器 %1 联机。</translation>
    </message>
    <message>
        <source>Type the code that your friend’s screen shows, or paste their invitation.</source>
        <translation>输入朋友屏幕上的口令，或者粘贴对方发来的邀请。</translation>
    </message>
    <message>
        <source>That is no code. A code looks like 381204 or 7-381204.</source>
        <translation>这不是口令。口令的样子是 381204 或 7-381204。</translation>
    </message>
    <message>
        <source>Several games are nearby. Choose the address that your friend’s screen shows.</source>
        <translation>附近有好几局在等人。请选朋友屏幕上显示的那个地址。</translation>
    </message>
</context>
<context>
    <name>wuzi::LearnHome</name>
    <message>
        <source>✓ Done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>%1 days in a row</source>
        <translation>已连续 %1 天</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>开始：%1</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>继续：%1</translation>
    </message>
    <message>
        <source>%1 of %2 exercises solved</source>
        <translation>已做对 %1 / %2 题</translation>
    </message>
    <message>
        <source>Go on with puzzles</source>
        <translation>接着做题</translation>
    </message>
    <message>
        <source>You’ve solved the whole course</source>
        <translation>全部课程都学完了</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>重练失误</translation>
    </message>
    <message>
        <source>Due today: %1</source>
        <translation>今天有 %1 题要重做</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ 已做对</translation>
    </message>
    <message>
        <source>The same for everyone today</source>
        <translation>今天大家做同一道题</translation>
    </message>
    <message>
        <source>Stars from lessons: %1</source>
        <translation>课程得星：%1</translation>
    </message>
    <message>
        <source>My repertoire</source>
        <translation>我的开局库</translation>
    </message>
</context>
<context>
    <name>wuzi::LibraryBook</name>
    <message>
        <source>Preparing “%1” for the computer…</source>
        <translation>正在为电脑准备“%1”…</translation>
    </message>
    <message>
        <source>The computer will take its moves from “%1”. Start a game, or play from here.</source>
        <translation>电脑将按“%1”落子。请开始新对局，或从这里开始对局。</translation>
    </message>
    <message>
        <source>The computer finds its own moves.</source>
        <translation>电脑将自行思考落子。</translation>
    </message>
    <message>
        <source>From the library “%1”.</source>
        <translation>这一手来自棋谱库“%1”。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>The computer follows “%1” for as long as that lasts.</source>
        <translation>电脑会照“%1”下，直到脱谱为止。</translation>
    </message>
    <message>
        <source>The computer plays from the proof “%1”, until Wuzi is closed.</source>
        <translation>在关闭五子之前，电脑将按证明“%1”落子。</translation>
    </message>
    <message>
        <source>From the proof “%1”.</source>
        <translation>出自证明“%1”。</translation>
    </message>
    <message>
        <source>The computer plays from “%1”</source>
        <translation>电脑按“%1”落子</translation>
    </message>
    <message>
        <source>The rehearsal starts from the position that was on the board.</source>
        <translation>演练从棋盘上的局面开始。</translation>
    </message>
    <message>
        <source>With %1 the game has left “%2”. The computer now finds its own moves.</source>
        <translation>下了 %1 之后，对局已脱离“%2”。接下来电脑自己思考。</translation>
    </message>
    <message>
        <source>This line of “%1” ends here. The computer now finds its own moves.</source>
        <translation>“%1”的这路变化到此为止。接下来电脑自己思考。</translation>
    </message>
</context>
<context>
    <name>wuzi::LinePreview</name>
    <message>
        <source>Added as a variation: %1</source>
        <translation>已把这路变化加入棋谱：%1</translation>
    </message>
</context>
<context>
    <name>wuzi::ListedGameTools</name>
    <message>
        <source>At most %L1 games open at once. Filter the list, or save it as a file.</source>
        <translation>一次最多打开 %L1 局。请先筛选，或把列表存为文件。</translation>
    </message>
    <message>
        <source>This game is from the database, turned to match the board.</source>
        <translation>这局棋来自数据库，方向已转成和棋盘一致。</translation>
    </message>
    <message>
        <source>This game is from the database.</source>
        <translation>这局棋来自数据库。</translation>
    </message>
    <message>
        <source>That game is no longer in the database.</source>
        <translation>这局棋已不在数据库里。</translation>
    </message>
    <message>
        <source>Those games are no longer in the database.</source>
        <translation>这些对局已不在数据库中。</translation>
    </message>
    <message>
        <source>Opening the games…</source>
        <translation>正在打开对局…</translation>
    </message>
    <message>
        <source>Go &amp;back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>Another list is still being saved.</source>
        <translation>上一个列表还在保存。</translation>
    </message>
    <message>
        <source>Save the games</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>The games were not saved. %1</source>
        <translation>对局未能保存。%1</translation>
    </message>
    <message>
        <source>Games saved: %L1.</source>
        <translation>已保存 %L1 局。</translation>
    </message>
    <message>
        <source>Saving the games…</source>
        <translation>正在保存对局…</translation>
    </message>
</context>
<context>
    <name>wuzi::ListedGamesModel</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>1–0</source>
        <translation>黑胜</translation>
    </message>
    <message>
        <source>0–1</source>
        <translation>白胜</translation>
    </message>
    <message>
        <source>½–½</source>
        <translation>和棋</translation>
    </message>
</context>
<context>
    <name>wuzi::MainWindow</name>
    <message>
        <source>Your unsaved edits cannot be backed up (%1). Save the record before you leave it.</source>
        <translation>无法暂存你的修改（%1）。离开前请先保存棋谱。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Some of your work could not be saved, and will be lost if you quit now.</source>
        <translation>有些内容未能保存，现在退出就会丢失。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>An export is not finished, and will be cancelled if you quit now.</source>
        <translation>导出尚未完成，现在退出就会取消。</translation>
    </message>
    <message>
        <source>The match is not finished, and will end if you quit now. %1</source>
        <translation>对战还没下完，现在退出就会中止。%1</translation>
    </message>
</context>
<context>
    <name>wuzi::MatchDialog</name>
    <message>
        <source>Engine match</source>
        <translation>引擎对战</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;First:</source>
        <translation>甲方(&amp;F)：</translation>
    </message>
    <message>
        <source>Sec&amp;ond:</source>
        <translation>乙方(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>规则(&amp;R)：</translation>
    </message>
    <message>
        <source>Board si&amp;ze:</source>
        <translation>棋盘路数(&amp;Z)：</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>局数(&amp;G)：</translation>
    </message>
    <message>
        <source>Seconds a &amp;move:</source>
        <translation>每手秒数(&amp;M)：</translation>
    </message>
    <message>
        <source>Balanced openings</source>
        <translation>平衡开局</translation>
    </message>
    <message>
        <source>The 26 Renju openings</source>
        <translation>连珠 26 种开局</translation>
    </message>
    <message>
        <source>The openings of a file…</source>
        <translation>文件里的开局…</translation>
    </message>
    <message>
        <source>S&amp;tart from:</source>
        <translation>起始局面(&amp;T)：</translation>
    </message>
    <message>
        <source>Play out this position</source>
        <translation>让引擎下完此局面</translation>
    </message>
    <message>
        <source>The position on the board</source>
        <translation>棋盘上的局面</translation>
    </message>
</context>
<context>
    <name>wuzi::MatchGame</name>
    <message>
        <source>It took %1 ms for a move.</source>
        <translation>引擎一手棋用了 %1 毫秒。</translation>
    </message>
    <message>
        <source>It was stopped at %1 stones.</source>
        <translation>下满 %1 子，对局中止。</translation>
    </message>
</context>
<context>
    <name>wuzi::MatchMode</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>已下 %1 局，共 %2 局</translation>
    </message>
    <message>
        <source>The match ended after %1 of %2 games.</source>
        <translation>对战结束：计划 %2 局，下完 %1 局。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Opening %1 cannot be played on with this rule and board.</source>
        <translation>按这种规则和棋盘，第 %1 个开局无法接着下。</translation>
    </message>
    <message>
        <source>Choose a file of openings</source>
        <translation>选择开局文件</translation>
    </message>
    <message>
        <source>Reading the openings…</source>
        <translation>正在读取开局…</translation>
    </message>
    <message>
        <source>After %1 of %2 games, %6 has won %3, drawn %4 and lost %5 against %7.</source>
        <translation>共 %2 局，已下 %1 局，%6 对 %7：%3 胜 %4 和 %5 负。</translation>
    </message>
    <message>
        <source>The match has been stopped. %1</source>
        <translation>对战已中止。%1</translation>
    </message>
    <message>
        <source>This game’s match ended when Wuzi was closed. %1</source>
        <translation>这局棋所属的对战已在程序关闭时结束。%1</translation>
    </message>
</context>
<context>
    <name>wuzi::MatchScore</name>
    <message>
        <source>Won %1, drawn %2, lost %3. Elo %4 ± %5</source>
        <translation>%1 胜 %2 和 %3 负，Elo %4 ± %5</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3. A clean sweep gives no Elo figure</source>
        <translation>胜 %1，和 %2，负 %3。全胜或全负时无法估算 Elo</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3. Elo %4 ± %5 against the field</source>
        <translation>胜 %1，和 %2，负 %3。相对全体对手的 Elo 为 %4 ± %5</translation>
    </message>
</context>
<context>
    <name>wuzi::MePlace</name>
    <message>
        <source>Me</source>
        <translation>我</translation>
    </message>
    <message>
        <source>My progress</source>
        <translation>学习进度</translation>
    </message>
    <message>
        <source>%1’s progress</source>
        <translation>%1的进步</translation>
    </message>
    <message>
        <source>Switch person</source>
        <translation>换个人</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>正在看你的对局…</translation>
    </message>
</context>
<context>
    <name>wuzi::MergeTally</name>
    <message>
        <source>Where labels differ, the first record’s stay. Such moves: %L1.</source>
        <translation>有 %L1 手的标注不一致，保留了第一份棋谱的。</translation>
    </message>
    <message>
        <source>The records are under different rules. The first one’s rule stays.</source>
        <translation>这些棋谱的规则不同，保留了第一份的规则。</translation>
    </message>
    <message>
        <source>ranks</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>events</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>results</source>
        <translation>对局结果</translation>
    </message>
    <message>
        <source>opening rules</source>
        <translation>开局规则</translation>
    </message>
    <message>
        <source>the games’ names</source>
        <translation>对局名称</translation>
    </message>
    <message>
        <source>comments on whole games</source>
        <translation>对局总评</translation>
    </message>
    <message>
        <source>One tree has only the first game’s details. Of the others, the merge drops: %1.</source>
        <translation>一棵棋谱树只保留第一局的对局信息。合并会丢弃其余对局的：%1。</translation>
    </message>
    <message>
        <source>Where marks such as ! and ? differ, the first record’s stay. Such moves: %L1.</source>
        <translation>有 %L1 手的标记（如 !、?）不一致，保留了第一份棋谱的。</translation>
    </message>
</context>
<context>
    <name>wuzi::MergeTool</name>
    <message>
        <source>Merge another record into this one</source>
        <translation>合并另一份棋谱</translation>
    </message>
    <message>
        <source>Nothing was merged, because the record changed meanwhile.</source>
        <translation>棋谱在合并期间有改动，所以没有合并。</translation>
    </message>
    <message>
        <source>merging</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Some text is not valid %1, so names and comments may be wrong.</source>
        <translation>有些文字不是有效的 %1 编码，姓名和注释可能显示为乱码。</translation>
    </message>
    <message>
        <source>Games left out, because they start from another position or board: %L1.</source>
        <translation>有 %L1 局的起始局面或棋盘不同，没有合并。</translation>
    </message>
    <message>
        <source>Merging “%1”…</source>
        <translation>正在合并“%1”…</translation>
    </message>
    <message>
        <source>Merged. New moves: %L1. Comments joined: %L2. Undo takes it all back.</source>
        <translation>已合并：新增 %L1 手，并入 %L2 条注释。撤销一次即可全部还原。</translation>
    </message>
    <message>
        <source>This record already has everything in “%1”.</source>
        <translation>“%1”的内容，这份棋谱里都已经有了。</translation>
    </message>
    <message>
        <source>Nothing was merged.</source>
        <translation>没有合并任何内容。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The clipboard holds no moves.</source>
        <translation>剪贴板里没有着法。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
</context>
<context>
    <name>wuzi::MessageBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>wuzi::MomentWording</name>
    <message>
        <source>Well played</source>
        <translation>下得好</translation>
    </message>
    <message>
        <source>Well blocked</source>
        <translation>防得好</translation>
    </message>
    <message>
        <source>A chance</source>
        <translation>有机会</translation>
    </message>
    <message>
        <source>A danger</source>
        <translation>有危险</translation>
    </message>
    <message>
        <source>A foul</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>The finish</source>
        <translation>最后一击</translation>
    </message>
    <message>
        <source>Move %1: your best moment</source>
        <translation>第 %1 手：你下得最好的一手</translation>
    </message>
    <message>
        <source>Move %1: you could have won</source>
        <translation>第 %1 手：你本来能赢</translation>
    </message>
    <message>
        <source>Move %1: where is the danger?</source>
        <translation>第 %1 手：危险在哪里？</translation>
    </message>
    <message>
        <source>Move %1: a forbidden point</source>
        <translation>第 %1 手：下到了禁手点</translation>
    </message>
    <message>
        <source>Move %1: how %2 won</source>
        <translation>第 %1 手：%2是怎么赢的</translation>
    </message>
    <message>
        <source>You found a winning move here. Can you find it again?</source>
        <translation>你在这里下出了制胜的一手，还能再找到它吗？</translation>
    </message>
    <message>
        <source>%1 had a four, and you saw it. Can you block it again?</source>
        <translation>%1冲四，被你看出来了。能再挡一次吗？</translation>
    </message>
    <message>
        <source>%1 was ready to win with %2, and you stopped it. Can you do that again?</source>
        <translation>%1正要用%2取胜，被你防住了。能再防一次吗？</translation>
    </message>
    <message>
        <source>One stone makes five. Can you find it?</source>
        <translation>再下一子就连成五子了，你能找到吗？</translation>
    </message>
    <message>
        <source>There is a win here, with %1. Can you find the move?</source>
        <translation>这里用%1就能赢，你能找到那一手吗？</translation>
    </message>
    <message>
        <source>You blocked the three, but %1 could still win with %2. Can you find a better block?</source>
        <translation>你挡了活三，可%1还是能用%2取胜。能找到更好的挡法吗？</translation>
    </message>
    <message>
        <source>After your move, %1 could make five. Can you stop that?</source>
        <translation>当时你没防住，%1下一手就能连成五子。这回能挡住吗？</translation>
    </message>
    <message>
        <source>After your move, %1 could win with %2. Can you stop that?</source>
        <translation>当时你没防住，%1可以用%2取胜。这回能防住吗？</translation>
    </message>
    <message>
        <source>Your move was a foul. Can you show a point that is forbidden to Black?</source>
        <translation>你那一手是禁手。能指出一个黑棋的禁手点吗？</translation>
    </message>
    <message>
        <source>Take the other side for a moment. Can you win with %1?</source>
        <translation>换到对方试一试：你能用%1取胜吗？</translation>
    </message>
    <message>
        <source>You played %1. Well done!</source>
        <translation>你当时下的是 %1，真棒！</translation>
    </message>
    <message>
        <source>In the game you played %1.</source>
        <translation>你当时下的是 %1。</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初学者</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>有基础的棋手</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>棋社棋手</translation>
    </message>
    <message>
        <source>Show my move</source>
        <translation>看看我下的</translation>
    </message>
    <message>
        <source>Show the danger</source>
        <translation>看看危险在哪</translation>
    </message>
    <message>
        <source>Show the win</source>
        <translation>看看怎么赢</translation>
    </message>
    <message>
        <source>The trouble began earlier: %1 had a longer win in any case.</source>
        <translation>不过%1之前就占了上风，还有别的办法取胜。</translation>
    </message>
</context>
<context>
    <name>wuzi::MomentsMode</name>
    <message>
        <source>Next stone</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>关键几手</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>下得好</translation>
    </message>
    <message>
        <source>You missed no short win, and overlooked no threat that could be stopped.</source>
        <translation>能速胜的机会你都抓住了，防得住的威胁也都没漏掉。</translation>
    </message>
    <message>
        <source>One thing to practise: %1</source>
        <translation>接下来练一练：%1</translation>
    </message>
    <message>
        <source>A short lesson shows you how, and lets you try it.</source>
        <translation>有一节小课，先演示，再让你试试。</translation>
    </message>
    <message>
        <source>Go to the lesson</source>
        <translation>去上这一课</translation>
    </message>
    <message>
        <source>You drew with %1</source>
        <translation>你和%1下成了和棋</translation>
    </message>
    <message>
        <source>You beat %1</source>
        <translation>你赢了%1</translation>
    </message>
    <message>
        <source>You lost to %1</source>
        <translation>你输给了%1</translation>
    </message>
    <message>
        <source>Ready for another game?</source>
        <translation>再来一局吗？</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>我来试试</translation>
    </message>
</context>
<context>
    <name>wuzi::MomentsPanel</name>
    <message>
        <source>Moments</source>
        <translation>关键几手</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里接着下</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>逐手复盘</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>关键的一手</translation>
    </message>
    <message>
        <source>Two moments</source>
        <translation>关键的两手</translation>
    </message>
    <message>
        <source>Three moments</source>
        <translation>关键的三手</translation>
    </message>
    <message>
        <source>Win chance by move</source>
        <translation>胜率走势</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>moment</comment>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>wuzi::MoreOptions</name>
    <message>
        <source>Black</source>
        <translation>黑棋</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白棋</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>Opening rule</source>
        <translation>开局规则</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>指定开局</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>不指定</translation>
    </message>
</context>
<context>
    <name>wuzi::MoveList</name>
    <message>
        <source>pass</source>
        <translation>停一手</translation>
    </message>
</context>
<context>
    <name>wuzi::MoveTableView</name>
    <message>
        <source>Move</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>how many</comment>
        <translation>对局数</translation>
    </message>
    <message>
        <source>Black · draw · White</source>
        <translation>黑胜 · 和 · 白胜</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>%1 · proven</source>
        <translation>%1 · 已证明</translation>
    </message>
    <message>
        <source>Record</source>
        <comment>its label, and the moves in its branch</comment>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>%L1 with a result</source>
        <translation>%L1 局有结果</translation>
    </message>
    <message>
        <source>%L1 known</source>
        <comment>results</comment>
        <translation>已知 %L1 局</translation>
    </message>
</context>
<context>
    <name>wuzi::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>变化图</translation>
    </message>
    <message>
        <source>Up and Down follow the line. Left and Right change the variation.</source>
        <translation>上下键沿当前变化前进或后退，左右键切换变化。</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
</context>
<context>
    <name>wuzi::NetworkMode</name>
    <message>
        <source>Copied. Paste it into a message to your friend.</source>
        <translation>已复制，粘贴到消息里发给朋友吧。</translation>
    </message>
    <message>
        <source>&amp;Change the options…</source>
        <translation>修改选项(&amp;C)…</translation>
    </message>
    <message>
        <source>Re&amp;connect…</source>
        <translation>重新连接(&amp;C)…</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>The game is put aside. To go on, both of you choose Continue in Games.</source>
        <translation>已封盘。想接着下时，双方都在“棋谱”里选“接着下”。</translation>
    </message>
    <message>
        <source>Re&amp;connect</source>
        <translation>重新连接(&amp;C)</translation>
    </message>
</context>
<context>
    <name>wuzi::NewGamePanel</name>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>人机</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>联机</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Black, first</source>
        <translation>执黑先行</translation>
    </message>
    <message>
        <source>White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>I have a code: join a game…</source>
        <translation>我有口令，加入对局…</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>先后手</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>轮流先行</translation>
    </message>
    <message>
        <source>Extra help for</source>
        <translation>给谁让子或提醒</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>不用</translation>
    </message>
    <message>
        <source>Extra stones</source>
        <translation>让子</translation>
    </message>
    <message>
        <source>1 stone</source>
        <translation>让 1 子</translation>
    </message>
    <message>
        <source>2 stones</source>
        <translation>让 2 子</translation>
    </message>
    <message>
        <source>3 stones</source>
        <translation>让 3 子</translation>
    </message>
    <message>
        <source>Warn of threes and fours</source>
        <translation>对方有活三、冲四时提醒</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> 秒/手</translation>
    </message>
    <message>
        <source>Thinks for</source>
        <translation>思考时间</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>收起选项</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Names are optional. You swap colours after each game.</source>
        <translation>名字可以不填。每局结束后交换黑白。</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>不让</translation>
    </message>
    <message>
        <source>Warn me of threats</source>
        <translation>有危险时提醒我</translation>
    </message>
    <message>
        <source>A warning counts as help, as a hint does.</source>
        <translation>提醒和提示一样，都算帮助。</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
</context>
<context>
    <name>wuzi::NewGames</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Play from here: %1</source>
        <translation>从这里开始对局：%1</translation>
    </message>
    <message>
        <source>Meet %1</source>
        <translation>挑战%1</translation>
    </message>
    <message>
        <source>Try %1, who is easier</source>
        <translation>先和%1下，容易些</translation>
    </message>
</context>
<context>
    <name>wuzi::OldAutosaves</name>
    <message>
        <source>What you had open last cannot be taken up yet (%1). It is kept as %2.</source>
        <translation>上次打开的内容暂时无法恢复（%1），仍保留在 %2。</translation>
    </message>
    <message>
        <source>Your last game’s file is damaged. It is kept as %1. %2</source>
        <translation>上一局的存档已损坏，原文件保留在 %1。%2</translation>
    </message>
</context>
<context>
    <name>wuzi::OpenActions</name>
    <message>
        <source>Discard the unsaved edits to “%1”? This cannot be undone.</source>
        <translation>要放弃“%1”中未保存的修改吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在打开“%1”…</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>打开棋谱</translation>
    </message>
    <message>
        <source>Records (%1)</source>
        <translation>棋谱 (%1)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近打开的文件</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>Only part of “%1” could be read.</source>
        <translation>“%1”只读出了一部分。</translation>
    </message>
    <message>
        <source>Your unsaved edits to “%1” have been restored.</source>
        <translation>已恢复“%1”中未保存的修改。</translation>
    </message>
    <message>
        <source>Some text is not valid %1, so names and comments may be wrong.</source>
        <translation>有些文字不是有效的 %1 编码，姓名和注释可能显示为乱码。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃修改(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;open as %1×%1</source>
        <translation>按 %1×%1 重新打开(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;open with encoding…</source>
        <translation>换一种编码重新打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Your unsaved edits to “%1” are kept. You will find them under Games.</source>
        <translation>“%1”未保存的修改已存为草稿，在“棋谱”页可以找到。</translation>
    </message>
    <message>
        <source>This position is in the record.</source>
        <translation>棋谱中有这个局面。</translation>
    </message>
    <message>
        <source>This position is not in the record.</source>
        <translation>棋谱中没有这个局面。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. This tab has changes of yours, so it is used as it is, and differs from the file.</source>
        <translation>其他程序改动过“%1”。这个标签页里有你的改动，所以仍以它为准，内容与文件不同。</translation>
    </message>
    <message>
        <source>“%1” is gone or damaged, so a copy is kept. You will find it under Games.</source>
        <translation>“%1”已丢失或损坏，因此保留了一份副本，在“棋谱”页可以找到。</translation>
    </message>
    <message>
        <source>“%1” will open without your unsaved edits. They stay in Games, under “Files and drafts”.</source>
        <translation>重新打开的“%1”不含未保存的修改。这些修改会留在“棋谱”的“文件和草稿”里。</translation>
    </message>
</context>
<context>
    <name>wuzi::OpenSet</name>
    <message>
        <source>The name of a set must end in .sgf.</source>
        <translation>习题集的文件名必须以 .sgf 结尾。</translation>
    </message>
    <message>
        <source>That is one of your games, and not a set of puzzles.</source>
        <translation>这是你的一局棋，不是习题集。</translation>
    </message>
    <message>
        <source>Some of this file cannot be read, and writing to it would lose that.</source>
        <translation>这个文件有一部分无法读取，写入会丢失那部分内容。</translation>
    </message>
    <message>
        <source>A set holds at most %L1 puzzles.</source>
        <translation>一个习题集最多 %L1 题。</translation>
    </message>
    <message>
        <source>adding a puzzle</source>
        <translation>添加习题</translation>
    </message>
    <message>
        <source>changing a puzzle</source>
        <translation>修改习题</translation>
    </message>
    <message>
        <source>writing a comment</source>
        <translation>写注释</translation>
    </message>
    <message>
        <source>moving a puzzle</source>
        <translation>移动习题</translation>
    </message>
    <message>
        <source>removing a puzzle</source>
        <translation>删除习题</translation>
    </message>
    <message>
        <source>The set is not saved, and your changes wait in its tab. %1</source>
        <translation>习题集尚未保存，你的修改留在它的标签页里。%1</translation>
    </message>
    <message>
        <source>This set has unsaved edits in its tab. Save or discard them first.</source>
        <translation>这个习题集在它的标签页里有未保存的修改，请先保存或放弃。</translation>
    </message>
</context>
<context>
    <name>wuzi::OpeningCard</name>
    <message>
        <source>Choices under the opening rule</source>
        <translation>开局规则下的选点</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>For Black</source>
        <translation>黑方胜率</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>你的胜率</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>声明打数</translation>
    </message>
    <message>
        <source>They should</source>
        <translation>对方应当</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Offered, kept</source>
        <translation>打点、保留</translation>
    </message>
    <message>
        <source>In the record</source>
        <translation>谱中</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The chance of whoever places this stone, with the colour that the other player leaves them.</source>
        <translation>对方选好执黑或执白之后，下这手棋的一方的胜率。</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>现在：%1</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>%1 之后：%2</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Press Analyse to see what each choice is worth under this opening rule.</source>
        <translation>点“分析”，查看各选点在此开局规则下的胜率。</translation>
    </message>
    <message>
        <source>Add to the record</source>
        <translation>加入棋谱</translation>
    </message>
    <message>
        <source>With the number to declare, and the fifth moves to offer</source>
        <translation>连同打点数量和各个打点</translation>
    </message>
</context>
<context>
    <name>wuzi::OpeningGuide</name>
    <message>
        <source>Declare</source>
        <translation>声明打数</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>可以落子</translation>
    </message>
    <message>
        <source>offered</source>
        <translation>打点</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <comment>a stone of the opening</comment>
        <translation>对方正在下%1…</translation>
    </message>
    <message>
        <source>%1 is choosing…</source>
        <translation>%1正在选择…</translation>
    </message>
    <message>
        <source>Stay Black</source>
        <translation>不交换，执黑</translation>
    </message>
    <message>
        <source>Stay White</source>
        <translation>不交换，执白</translation>
    </message>
    <message>
        <source>Swap, and take White</source>
        <translation>交换，改执白</translation>
    </message>
    <message>
        <source>Swap, and take Black</source>
        <translation>交换，改执黑</translation>
    </message>
</context>
<context>
    <name>wuzi::OpeningTable</name>
    <message>
        <source>adding an opening</source>
        <translation>添加开局</translation>
    </message>
    <message>
        <source>%1 is in the record.</source>
        <translation>%1 已加入棋谱。</translation>
    </message>
</context>
<context>
    <name>wuzi::OpeningWording</name>
    <message>
        <source>Free</source>
        <translation>自由开局</translation>
    </message>
    <message>
        <source>Random, balanced</source>
        <translation>随机平衡开局</translation>
    </message>
    <message>
        <source>Pro</source>
        <translation>Pro 规则</translation>
    </message>
    <message>
        <source>Long Pro</source>
        <translation>Long Pro 规则</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>三手交换（Swap）</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2 规则</translation>
    </message>
    <message>
        <source>One-stone swap</source>
        <translation>一手交换</translation>
    </message>
    <message>
        <source>RIF</source>
        <translation>RIF（五手两打）</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>山口规则</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>索索夫-8</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>塔拉山口-10</translation>
    </message>
    <message>
        <source>The game starts after %1.</source>
        <translation>从 %1 之后接着下。</translation>
    </message>
    <message>
        <source>The computer lays out five stones that favour neither side.</source>
        <translation>由电脑摆出双方均势的前五手。</translation>
    </message>
    <message>
        <source>Black starts in the centre, and plays move 3 outside the central 5×5.</source>
        <translation>黑 1 下天元，黑 3 须下在中央 5×5 之外。</translation>
    </message>
    <message>
        <source>Black starts in the centre, and plays move 3 outside the central 7×7.</source>
        <translation>黑 1 下天元，黑 3 须下在中央 7×7 之外。</translation>
    </message>
    <message>
        <source>One player places three stones, and the other chooses a colour.</source>
        <translation>一方摆前三手，另一方选择执黑或执白。</translation>
    </message>
    <message>
        <source>One player places three stones. The other chooses a colour, or adds two stones and hands the choice back.</source>
        <translation>一方摆前三手；另一方选择执黑或执白，也可以再摆两手，让对方来选。</translation>
    </message>
    <message>
        <source>One player places a stone, and the other chooses a colour.</source>
        <translation>一方下第一手，另一方选择执黑或执白。</translation>
    </message>
    <message>
        <source>After three stones the other player may swap. Black offers two fifth moves, and White keeps one.</source>
        <translation>三手可交换，五手两打：黑方给出两个打点，白方留下一个。</translation>
    </message>
    <message>
        <source>Declare how many fifth moves Black must offer, from 1 to %1.</source>
        <translation>请声明第 5 手的打数（1 到 %1 打）。</translation>
    </message>
    <message>
        <source>Offer fifth move %1 of %2. No two may be symmetric.</source>
        <translation>第 %1 个打点（共 %2 打），不能与其他打点同型。</translation>
    </message>
    <message>
        <source>Keep one of Black’s fifth moves: %1.</source>
        <translation>请留下一个打点：%1。</translation>
    </message>
    <message>
        <source>Choose a colour, or stay Black and offer ten fifth moves.</source>
        <translation>执黑、执白，还是执黑并选五手十打？</translation>
    </message>
    <message>
        <source>Choose a colour, or place two more stones and let the other player choose.</source>
        <translation>执黑、执白，还是再摆两手让对方选？</translation>
    </message>
    <message>
        <source>Choose a colour. Fifth moves that Black must offer: %1.</source>
        <translation>第 5 手 %1 打。执黑还是执白？</translation>
    </message>
    <message>
        <source>Choose a colour.</source>
        <translation>执黑还是执白？</translation>
    </message>
    <message>
        <source>Place %1 anywhere.</source>
        <translation>%1 可下在任意位置。</translation>
    </message>
    <message>
        <source>Offer ten fifth moves</source>
        <translation>五手十打</translation>
    </message>
    <message>
        <source>Place two more stones</source>
        <translation>再摆两手</translation>
    </message>
    <message>
        <source>The colours stay as they are.</source>
        <translation>不交换。</translation>
    </message>
    <message>
        <source>The players swap colours.</source>
        <translation>双方交换黑白。</translation>
    </message>
    <message>
        <source>Fifth moves declared: %1.</source>
        <translation>声明 %1 打。</translation>
    </message>
    <message>
        <source>%1 is offered.</source>
        <translation>打点 %1。</translation>
    </message>
    <message>
        <source>Black will offer ten fifth moves.</source>
        <translation>黑方选择五手十打。</translation>
    </message>
    <message>
        <source>Two more stones will be placed.</source>
        <translation>再摆两手。</translation>
    </message>
    <message>
        <source>%1 is the same as %2 by symmetry. Offer another point.</source>
        <translation>%1 与 %2 同型，请另选一点。</translation>
    </message>
    <message>
        <source>The opening rule does not allow that. %1</source>
        <translation>这不合开局规则。%1</translation>
    </message>
    <message>
        <source>Play anywhere you like, from the first move.</source>
        <translation>从第一手起，想下哪里就下哪里。</translation>
    </message>
    <message>
        <source>Like RIF, but the first player declares how many fifth moves Black must offer.</source>
        <translation>三手可交换，第 5 手的打数由开局方声明。</translation>
    </message>
    <message>
        <source>You may swap after moves 3 and 4. With move 4, White declares up to eight fifth moves.</source>
        <translation>第 3、4 手后都可交换。白方下第 4 手时声明打数，最多八打。</translation>
    </message>
    <message>
        <source>You may swap after each of the first five moves, or Black may offer ten fifth moves instead.</source>
        <translation>前五手每手都可交换；黑方也可以改选五手十打。</translation>
    </message>
    <message>
        <source>%1 This turn has %2 stones left to place.</source>
        <translation>%1本轮还要摆 %2 手。</translation>
    </message>
    <message>
        <source>Laying out the opening…</source>
        <translation>正在摆开局…</translation>
    </message>
    <message>
        <source>Place a black stone on %1.</source>
        <translation>黑 1 须下在天元（%1）。</translation>
    </message>
    <message>
        <source>Place %1 within the central %2×%2.</source>
        <translation>%1 须下在中央 %2×%2 内。</translation>
    </message>
    <message>
        <source>Place %1 outside the central %2×%2.</source>
        <translation>%1 须下在中央 %2×%2 之外。</translation>
    </message>
    <message>
        <source>Black’s move %1</source>
        <translation>黑 %1</translation>
    </message>
    <message>
        <source>White’s move %1</source>
        <translation>白 %1</translation>
    </message>
    <message>
        <source>%1 is on offer already. Choose another point.</source>
        <translation>%1 已经是打点了，请另选一点。</translation>
    </message>
    <message>
        <source>There is nothing to choose right now.</source>
        <translation>现在没有要选的。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Neither colour is taken.</source>
        <translation>暂不选择黑白。</translation>
    </message>
    <message>
        <source>Fifth moves offered: %1.</source>
        <translation>打点：%1。</translation>
    </message>
</context>
<context>
    <name>wuzi::Opponent</name>
    <message>
        <source>To choose an opponent: new computer 3 (levels 0 to 8; add white to play White), or new human.</source>
        <translation>选择对手：new computer 3（0 到 8 级；加上 white 则执白），或 new human。</translation>
    </message>
</context>
<context>
    <name>wuzi::OpponentPicker</name>
    <message>
        <source>Match me</source>
        <translation>陪练</translation>
    </message>
    <message>
        <source>Match my strength</source>
        <translation>跟着我的水平调整</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>The players are chosen under More options.</source>
        <translation>双方棋手在“更多选项”里选。</translation>
    </message>
</context>
<context>
    <name>wuzi::OpponentWording</name>
    <message>
        <source>Gets a little stronger when you win, and a little easier when you lose.</source>
        <translation>你赢了，它就强一点；你输了，它就弱一点。</translation>
    </message>
    <message>
        <source>Often misses your threes, and sometimes even a four.</source>
        <translation>常常看不见活三，有时连冲四也漏看。</translation>
    </message>
    <message>
        <source>Blocks your fours, but can miss a three with a gap or on a slant.</source>
        <translation>会挡冲四，但跳三和斜着的活三有时看不见。</translation>
    </message>
    <message>
        <source>Blocks your threes, but falls for two at once.</source>
        <translation>会挡活三，可两个一起来就没办法了。</translation>
    </message>
    <message>
        <source>Looks a move ahead, and spots short wins.</source>
        <translation>会多想一步，看得出简单的杀棋。</translation>
    </message>
    <message>
        <source>Plans its attacks, and punishes a slip.</source>
        <translation>会做棋进攻，你一失误就会被抓住。</translation>
    </message>
    <message>
        <source>Reads several moves ahead.</source>
        <translation>能往后算好几步。</translation>
    </message>
    <message>
        <source>Rarely makes a mistake that you can use.</source>
        <translation>很少给你机会。</translation>
    </message>
    <message>
        <source>Plays as well as it can, and takes its time.</source>
        <translation>全力以赴，每手都要想一会儿。</translation>
    </message>
    <message>
        <source>Let’s have a close game.</source>
        <translation>我们来下一盘势均力敌的。</translation>
    </message>
    <message>
        <source>Good game. Another?</source>
        <translation>这盘不错，再来？</translation>
    </message>
    <message>
        <source>You’re getting better!</source>
        <translation>你越下越好了！</translation>
    </message>
    <message>
        <source>No hurry. Let’s play.</source>
        <translation>不着急，慢慢下。</translation>
    </message>
    <message>
        <source>Slowly does it!</source>
        <translation>慢慢爬，也能到！</translation>
    </message>
    <message>
        <source>You’re too quick for me!</source>
        <translation>你太快啦，我追不上！</translation>
    </message>
    <message>
        <source>Cheep! I like making rows.</source>
        <translation>叽叽！我最爱排排队。</translation>
    </message>
    <message>
        <source>Five! Did I do that?</source>
        <translation>五个！是我连的吗？</translation>
    </message>
    <message>
        <source>Cheep! You got five!</source>
        <translation>叽叽！你连成五个啦！</translation>
    </message>
    <message>
        <source>Hop, hop! Let’s go.</source>
        <translation>蹦蹦跳，开始吧！</translation>
    </message>
    <message>
        <source>I hopped there first!</source>
        <translation>我先跳到终点啦！</translation>
    </message>
    <message>
        <source>You outran me!</source>
        <translation>你跑得比我还快！</translation>
    </message>
    <message>
        <source>I’m watching your threes.</source>
        <translation>你的活三，我可盯着呢。</translation>
    </message>
    <message>
        <source>Purr. That was fun.</source>
        <translation>喵，真好玩。</translation>
    </message>
    <message>
        <source>You slipped past me!</source>
        <translation>喵，让你溜过去了！</translation>
    </message>
    <message>
        <source>Take your time. I will.</source>
        <translation>慢慢想，我也不急。</translation>
    </message>
    <message>
        <source>Good game. Time for bamboo.</source>
        <translation>好棋一盘，该吃竹子喽。</translation>
    </message>
    <message>
        <source>Well played, my friend.</source>
        <translation>朋友，下得真好。</translation>
    </message>
    <message>
        <source>Mind your step.</source>
        <translation>小心脚下哦。</translation>
    </message>
    <message>
        <source>Just as I planned.</source>
        <translation>都在我的算计之中。</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>你比狐狸还机灵！</translation>
    </message>
    <message>
        <source>Let us think carefully.</source>
        <translation>让我们好好想一想。</translation>
    </message>
    <message>
        <source>I saw it from afar.</source>
        <translation>我早就看到了。</translation>
    </message>
    <message>
        <source>A wise win.</source>
        <translation>赢得有智慧。</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>拿出你的本事来！</translation>
    </message>
    <message>
        <source>A brave try.</source>
        <translation>勇气可嘉。</translation>
    </message>
    <message>
        <source>You have tamed a tiger!</source>
        <translation>你是打虎英雄！</translation>
    </message>
    <message>
        <source>Few have beaten me.</source>
        <translation>赢过我的人可不多。</translation>
    </message>
    <message>
        <source>Come back when you are ready.</source>
        <translation>练好了再来吧。</translation>
    </message>
    <message>
        <source>I bow to you.</source>
        <translation>我甘拜下风。</translation>
    </message>
    <message>
        <source>Two at once! Clever.</source>
        <translation>两个一起来，厉害！</translation>
    </message>
    <message>
        <source>I saw that!</source>
        <translation>我看到啦！</translation>
    </message>
    <message>
        <source>Oh, you saw it!</source>
        <translation>哎呀，被你发现了！</translation>
    </message>
    <message>
        <source>Misses most threes, and many fours. For the very young.</source>
        <translation>常常忘了挡你。适合刚学棋的小朋友。</translation>
    </message>
    <message>
        <source>Thanks for the game!</source>
        <translation>谢谢你陪我下棋！</translation>
    </message>
</context>
<context>
    <name>wuzi::Overlay</name>
    <message>
        <source>Engine</source>
        <comment>whose marks the board shows</comment>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>whose marks the board shows</comment>
        <translation>对局</translation>
    </message>
    <message>
        <source>What the board shows</source>
        <translation>棋盘上显示的内容</translation>
    </message>
    <message>
        <source>Branches</source>
        <comment>the board shows the record’s next moves</comment>
        <translation>分支</translation>
    </message>
</context>
<context>
    <name>wuzi::PeopleDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>谁来下棋？</translation>
    </message>
    <message>
        <source>&amp;Add someone…</source>
        <translation>添加玩家(&amp;A)…</translation>
    </message>
    <message>
        <source>Change the &amp;name…</source>
        <translation>改名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>删除(&amp;R)…</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>就是我</translation>
    </message>
    <message>
        <source>Me (no name yet)</source>
        <translation>我（还没起名）</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>There is room for %1 people.</source>
        <translation>最多只能有 %1 位玩家。</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Someone else is already called %1.</source>
        <translation>已经有人叫 %1 了。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&amp;Bring back…</source>
        <translation>恢复(&amp;B)…</translation>
    </message>
    <message>
        <source>Take %1 off the list? Their games pass to the first person. Their progress is kept, and “Bring back” restores both.</source>
        <translation>把 %1 移出名单？对局会归到第一位玩家名下，学习进度仍会保留；按“恢复”即可全部找回。</translation>
    </message>
    <message>
        <source>Each person has their own games, stars, lessons and puzzle rating.</source>
        <translation>每个人都有自己的对局、星星、课程和解题等级分。</translation>
    </message>
    <message>
        <source>%1 is on the list already. Is that the same person? Joining the two puts their games and progress together, and cannot be undone.</source>
        <translation>名单里已经有%1了，是同一个人吗？合并后，两边的对局和进度会放在一起，不能再分开。</translation>
    </message>
    <message>
        <source>&amp;Join the two</source>
        <translation>合并(&amp;J)</translation>
    </message>
</context>
<context>
    <name>wuzi::PersonSwitch</name>
    <message>
        <source>Your friend can still ask for a rematch. Leave the network game before you switch person.</source>
        <translation>朋友还可能邀你再来一局。请先退出联机对局，再换人。</translation>
    </message>
    <message>
        <source>%1 has been joined to another person in another window. Switch person to go on as that one.</source>
        <translation>%1 已在另一个窗口中与别人合并。请用“换个人”切换到合并后的那个人。</translation>
    </message>
    <message>
        <source>%1 has been taken off the list in another window. You can play on, and all of it is kept, but the games count as the first person’s until %1 is brought back.</source>
        <translation>%1 已在另一个窗口中被移出名单。你可以继续下，所有记录都会保留，但在恢复 %1 之前，对局会算在第一个人名下。</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>The list is full, or someone else has that name by now.</source>
        <translation>名单已满，或者这个名字已有别人在用。</translation>
    </message>
</context>
<context>
    <name>wuzi::PlainGame</name>
    <message>
        <source>Type a point such as h8, or a row and a column counted from 0, such as 7 7.</source>
        <translation>请输入坐标（如 h8），或从 0 数起的行号和列号（如 7 7）。</translation>
    </message>
    <message>
        <source>%1: </source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Forbidden: %1</source>
        <translation>禁手点：%1</translation>
    </message>
    <message>
        <source>On the board, @ is Black, $ is White and * is an empty point.</source>
        <translation>棋盘上，@ 是黑子，$ 是白子，* 是空位。</translation>
    </message>
    <message>
        <source>Two players take turns at this keyboard.</source>
        <translation>双人对弈，轮流用这个键盘落子。</translation>
    </message>
</context>
<context>
    <name>wuzi::PlayFeature</name>
    <message>
        <source>Leave this game? It ends for both of you.</source>
        <translation>要退出吗？这局棋双方都会结束。</translation>
    </message>
    <message>
        <source>Le&amp;ave the game</source>
        <translation>离开对局(&amp;A)</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Put this game aside? You can both continue it later, from Games.</source>
        <translation>要封盘吗？以后双方可以在“棋谱”里接着下。</translation>
    </message>
    <message>
        <source>Put it &amp;aside</source>
        <translation>封盘(&amp;A)</translation>
    </message>
    <message>
        <source>Your friend may not know yet how this game ended, and will not hear it if you leave now.</source>
        <translation>朋友可能还不知道这局棋的结果。现在离开，对方就收不到了。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>再等等</translation>
    </message>
    <message>
        <source>Leave this game for good? %1</source>
        <translation>要彻底退出这局棋吗？%1</translation>
    </message>
</context>
<context>
    <name>wuzi::PlaySession</name>
    <message>
        <source>Your game could not be saved (%1).</source>
        <translation>对局未能保存（%1）。</translation>
    </message>
    <message>
        <source>Your last game is open in another window.</source>
        <translation>你上次的对局已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>这局棋已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>Your game cannot be saved in %1 (%2). You can play on, and Wuzi keeps trying.</source>
        <translation>对局无法保存到 %1（%2）。你可以继续下，五子会不断重试。</translation>
    </message>
    <message>
        <source>Lesson with %1</source>
        <translation>和%1一起摆棋</translation>
    </message>
    <message>
        <source>That game cannot go on, because one of you has left it for good.</source>
        <translation>有一方已经退出了这局棋，不能接着下了。</translation>
    </message>
    <message>
        <source>Your last game’s file cannot be read. It is still at %1.</source>
        <translation>上一局的存档无法读取，文件仍在 %1。</translation>
    </message>
    <message>
        <source>That game cannot be continued, because its file is gone or cannot be read.</source>
        <translation>这局棋的文件已丢失或无法读取，不能继续。</translation>
    </message>
    <message>
        <source>The game that was on the board is back among %1’s games.</source>
        <translation>刚才棋盘上的那局棋已回到%1的棋谱里。</translation>
    </message>
</context>
<context>
    <name>wuzi::PlayerBox</name>
    <message>
        <source>Computer: %1</source>
        <translation>电脑：%1</translation>
    </message>
    <message>
        <source>Engine: %1</source>
        <translation>引擎：%1</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>真人</translation>
    </message>
</context>
<context>
    <name>wuzi::PlayerCard</name>
    <message>
        <source>%1; games won: %2</source>
        <translation>%1；已胜 %2 局</translation>
    </message>
    <message>
        <source>%1; clock: %2</source>
        <translation>%1；剩余时间 %2</translation>
    </message>
    <message>
        <source>%1 · score %2</source>
        <comment>status and games won</comment>
        <translation>%1 · 已胜 %2 局</translation>
    </message>
    <message>
        <source>1 win</source>
        <translation>1 胜</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <comment>games won</comment>
        <translation>%1 胜</translation>
    </message>
</context>
<context>
    <name>wuzi::PositionCopier</name>
    <message>
        <source>There are no moves to copy.</source>
        <translation>还没有落子，无法复制。</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>已复制局面。</translation>
    </message>
</context>
<context>
    <name>wuzi::PositionTable</name>
    <message>
        <source>%1 %2</source>
        <comment>a colour, and the number of its move</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Games %L1</source>
        <translation>对局 %L1</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Comments of imported databases</source>
        <translation>导入的数据库中的注释</translation>
    </message>
    <message>
        <source>Opening rule</source>
        <translation>开局规则</translation>
    </message>
</context>
<context>
    <name>wuzi::Practice</name>
    <message>
        <source>Puzzles</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>You have tried every puzzle of this kind.</source>
        <translation>这类习题你都做过了。</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>我的习题</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>You have no failed puzzles to repeat.</source>
        <translation>你没有要重做的错题。</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>重练失误</translation>
    </message>
    <message>
        <source>That was the last one. You solved %1 of %2 on the first try.</source>
        <translation>这是最后一题。%2 题中，你一次答对了 %1 题。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Exercise %1, solved</source>
        <translation>练习 %1，已做对</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>练习 %1</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>自己试试</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>你的等级分：%1</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>再做几题</translation>
    </message>
    <message>
        <source>%1 days in a row</source>
        <translation>已连续 %1 天</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>That was the last one.</source>
        <translation>这是最后一题了。</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>返回课程</translation>
    </message>
    <message>
        <source>You’ve solved the whole course. Well done!</source>
        <translation>全部课程都学完了，真棒！</translation>
    </message>
    <message>
        <source>You have finished the unit “%1”! Now try it in a game.</source>
        <translation>“%1”这个单元学完啦！下一盘试试吧。</translation>
    </message>
    <message>
        <source>Lesson finished: %1!</source>
        <translation>学会啦：%1！</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a rule and an opponent</comment>
        <translation>和%2下%1</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>挑战%1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Finding your level: %1 of %2 puzzles</source>
        <translation>正在测你的水平：第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Five more</source>
        <translation>再来五题</translation>
    </message>
    <message>
        <source>You have solved %1 of %2. The stars are waiting for when you come back to the others.</source>
        <translation>%2 道题你做对了 %1 道。回头把其余的做出来，就有星星了。</translation>
    </message>
    <message>
        <source>For three stars, solve each exercise at the first try, with no hint.</source>
        <translation>每道题都不用提示、一次做对，就能得三颗星。</translation>
    </message>
    <message>
        <source>Solved without help: %1 of %2</source>
        <translation>独立做对 %1 / %2 题</translation>
    </message>
    <message>
        <source>You solved %1 of %2 at the first try, with no hint.</source>
        <translation>%2 道题里，你不用提示、一次做对了 %1 道。</translation>
    </message>
</context>
<context>
    <name>wuzi::PracticePage</name>
    <message>
        <source>played in the game</source>
        <translation>实战着法</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Next stone</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>看看为什么</translation>
    </message>
    <message>
        <source>Show solution</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>found</source>
        <translation>已找到</translation>
    </message>
</context>
<context>
    <name>wuzi::PracticePlace</name>
    <message>
        <source>Start over</source>
        <translation>从头再来</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>退回重下</translation>
    </message>
</context>
<context>
    <name>wuzi::PracticeSets</name>
    <message>
        <source>Open puzzles</source>
        <translation>打开习题</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>wuzi::PreparationWording</name>
    <message>
        <source>Loses</source>
        <translation>必败</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>黑白均可</translation>
    </message>
    <message>
        <source>Take Black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>Take White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>Offer ten</source>
        <translation>十打</translation>
    </message>
    <message>
        <source>Declare %1.</source>
        <translation>叫 %1 打。</translation>
    </message>
    <message>
        <source>Neither colour is clearly better to take.</source>
        <translation>执黑执白差别不大。</translation>
    </message>
    <message>
        <source>Whoever chooses should take Black, for %1.</source>
        <translation>选择方应执黑，胜率 %1。</translation>
    </message>
    <message>
        <source>Whoever chooses should take White, for %1.</source>
        <translation>选择方应执白，胜率 %1。</translation>
    </message>
    <message>
        <source>Whoever chooses should offer ten, for %1.</source>
        <translation>选择方应选十打，胜率 %1。</translation>
    </message>
    <message>
        <source>Black plays its best fifth move, %1, for %2.</source>
        <translation>黑方下一打 %1，胜率 %2。</translation>
    </message>
    <message>
        <source>Of Black’s best %1 offers White keeps %2, which leaves Black %3.</source>
        <translation>黑方最好的 %1 个打点中，白方留 %2，黑方胜率 %3。</translation>
    </message>
    <message>
        <source>Ten offers leave Black %1.</source>
        <translation>选十打，黑方胜率 %1。</translation>
    </message>
    <message>
        <source>No fifth move is level.</source>
        <translation>没有平衡的第五手。</translation>
    </message>
    <message>
        <source>Level fifth moves: %1.</source>
        <translation>平衡的第五手：%1。</translation>
    </message>
    <message>
        <source>only a glance, at depth %1</source>
        <translation>仅粗算，深度 %1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>Black %1</source>
        <translation>黑方 %1</translation>
    </message>
    <message>
        <source>%1 (%L2×)</source>
        <translation>%1（%L2 次）</translation>
    </message>
    <message>
        <source>declared %1</source>
        <translation>叫 %1 打</translation>
    </message>
    <message>
        <source>two more stones</source>
        <translation>再摆两子</translation>
    </message>
    <message>
        <source>ten offers</source>
        <translation>十打</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>no swap</source>
        <translation>不交换</translation>
    </message>
    <message>
        <source>In the games: %1.</source>
        <translation>实战中：%1。</translation>
    </message>
</context>
<context>
    <name>wuzi::ProblemSheet</name>
    <message>
        <source>Problems</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Name: ________________</source>
        <translation>姓名：________________</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>A sheet holds at most %1 problems, and these are %L2.</source>
        <translation>练习卷最多 %1 题，现在有 %L2 题。</translation>
    </message>
    <message>
        <source>There are no such puzzles.</source>
        <translation>没有符合条件的习题。</translation>
    </message>
    <message>
        <source>No answer is known.</source>
        <translation>暂无答案。</translation>
    </message>
    <message>
        <source>Choose the file of a puzzle set.</source>
        <translation>请选择习题集文件。</translation>
    </message>
    <message>
        <source>You have no mistakes to print yet. They come from reviews of games that you played here, and from Wuzi’s puzzles that you failed.</source>
        <translation>还没有错题可以打印。错题来自你在这里下过并复盘的对局，以及做错的内置习题。</translation>
    </message>
    <message>
        <source>Black may not block at %1.</source>
        <translation>%1 是禁手，黑方不能挡。</translation>
    </message>
    <message>
        <source>%1 works too.</source>
        <translation>%1 也可以。</translation>
    </message>
    <message>
        <source>%1: the longer texts in full</source>
        <translation>%1：较长说明的全文</translation>
    </message>
    <message>
        <source>This problem has no solution.</source>
        <translation>此题无解。</translation>
    </message>
    <message>
        <source>The author’s %1 does not win within the limit.</source>
        <translation>作者的 %1 无法在限定子数内取胜。</translation>
    </message>
</context>
<context>
    <name>wuzi::ProgressJson</name>
    <message>
        <source>Your puzzle progress cannot be read: %1</source>
        <translation>无法读取习题进度：%1</translation>
    </message>
    <message>
        <source>Your puzzle progress is from a later version of Wuzi, so this one does not add to it.</source>
        <translation>习题进度是新版“五子”保存的，这个版本不会改动它。</translation>
    </message>
    <message>
        <source>Your puzzle progress is damaged. It is kept as %1.</source>
        <translation>习题进度文件已损坏，原文件保留为 %1。</translation>
    </message>
    <message>
        <source>Your puzzle progress could not be saved: %1</source>
        <translation>无法保存习题进度：%1</translation>
    </message>
    <message>
        <source>Another copy of Wuzi is using the file</source>
        <translation>另一个 Wuzi 正在使用该文件</translation>
    </message>
    <message>
        <source>The disk is full or read-only</source>
        <translation>磁盘已满或不可写入</translation>
    </message>
</context>
<context>
    <name>wuzi::ProgressPage</name>
    <message>
        <source>Puzzle rating</source>
        <translation>做题等级分</translation>
    </message>
    <message>
        <source>Solved without help: %1 of %2</source>
        <translation>独立做对 %1 / %2 题</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>专项练习</translation>
    </message>
    <message>
        <source>Seeing threes and fours</source>
        <translation>看清活三和冲四</translation>
    </message>
    <message>
        <source>Two threats at once</source>
        <translation>双重威胁</translation>
    </message>
    <message>
        <source>Forcing wins</source>
        <translation>连续进攻</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂时没有</translation>
    </message>
    <message>
        <source>Play a game or solve some puzzles, and this shows what will help you most.</source>
        <translation>下几盘棋，做几道题，这里就会告诉你练什么最有用。</translation>
    </message>
    <message>
        <source>Let’s begin!</source>
        <translation>开始吧！</translation>
    </message>
    <message>
        <source>You solved %1 of %2 such puzzles at the first try.</source>
        <translation>这类题你做了 %2 道，一次做对的有 %1 道。</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>该练什么</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>去上一课</translation>
    </message>
    <message>
        <source>See those games</source>
        <translation>看看这几盘</translation>
    </message>
    <message>
        <source>Try %1 puzzles to get your rating.</source>
        <translation>做满 %1 道题，就有等级分了。</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>去做题</translation>
    </message>
    <message>
        <source>Opponents, with your wins and losses</source>
        <translation>对战成绩</translation>
    </message>
    <message>
        <source>Skills, from your last games and your puzzles</source>
        <translation>本领（根据最近的对局和做题）</translation>
    </message>
    <message>
        <source>Too early to say</source>
        <translation>再下几盘就知道</translation>
    </message>
    <message>
        <source>As I play: %1</source>
        <translation>跟着我的水平：%1</translation>
    </message>
    <message>
        <source>The coach explains for</source>
        <translation>教练讲解的深浅</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>最近的对局</translation>
    </message>
    <message>
        <source>%1% in your one reviewed game</source>
        <translation>复盘过 1 盘：%1%</translation>
    </message>
    <message>
        <source>%1% over %2 reviewed games</source>
        <translation>复盘过 %2 盘，平均 %1%</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>%1 of %2 lessons</source>
        <translation>已完成 %1 / %2 课</translation>
    </message>
    <message>
        <source>Choose an opponent above, and your first game will be here.</source>
        <translation>在上面挑一个对手，你的第一盘棋就会出现在这里。</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>赢了%1</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <translation>输给%1</translation>
    </message>
    <message>
        <source>Drew with %1</source>
        <translation>和%1打平</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>继续加油</translation>
    </message>
    <message>
        <source>See that game</source>
        <translation>看看这盘</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>puzzles tried</comment>
        <translation>已做 %1 / %2 题</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>chances seen</comment>
        <translation>%2 次里看出了 %1 次</translation>
    </message>
    <message>
        <source>It was your main mistake in a recent loss.</source>
        <translation>最近输的一盘棋，主要失误就在这里。</translation>
    </message>
    <message>
        <source>It was your main mistake in %1 of %2 recent losses.</source>
        <translation>最近输了 %2 盘，其中 %1 盘的主要失误在这里。</translation>
    </message>
    <message>
        <source>Games with this mistake: %1</source>
        <translation>有这个失误的对局：%1</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>还没有战绩</translation>
    </message>
    <message>
        <source>No single mistake has decided your last games. A lesson or a stronger opponent will take you further.</source>
        <translation>最近几盘没有输在哪个明显的失误上。上一课，或者挑战更强的对手吧。</translation>
    </message>
</context>
<context>
    <name>wuzi::ProofCheck</name>
    <message>
        <source>The proof has a hole at its start: %1</source>
        <translation>证明在起始局面就有漏洞：%1</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>检验已停止。</translation>
    </message>
    <message>
        <source>that cannot be played.</source>
        <translation>这一手不能下。</translation>
    </message>
    <message>
        <source>it has no answer, and no win by fours was found.</source>
        <translation>证明里没有应法，也没有找到连续冲四胜。</translation>
    </message>
    <message>
        <source>its fours do not win.</source>
        <translation>所给的冲四不能取胜。</translation>
    </message>
    <message>
        <source>the other side makes five, or the game is drawn.</source>
        <translation>对方能连五，或者成为和棋。</translation>
    </message>
    <message>
        <source>it goes on as in another position.</source>
        <translation>后续着法属于另一个局面。</translation>
    </message>
    <message>
        <source>the win takes longer than it says.</source>
        <translation>取胜所需的手数比所标的多。</translation>
    </message>
    <message>
        <source>from the start</source>
        <translation>从起始局面起</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>The proof has a hole after %1: %2</source>
        <translation>证明在 %1 之后有漏洞：%2</translation>
    </message>
    <message>
        <source>The proof could not be checked after %1: it has no answer, and the search by fours gave up.</source>
        <translation>无法检验 %1 之后的部分：证明里没有应法，连续冲四的搜索也已达到上限。</translation>
    </message>
    <message>
        <source>The proof holds: Black wins %1 (%2). Positions checked: %L3.</source>
        <translation>证明成立：%1黑方必胜（%2）。已检验局面：%L3。</translation>
    </message>
    <message>
        <source>The proof holds: White wins %1 (%2). Positions checked: %L3.</source>
        <translation>证明成立：%1白方必胜（%2）。已检验局面：%L3。</translation>
    </message>
    <message>
        <source>from the set-up stones</source>
        <translation>从摆好的局面起，</translation>
    </message>
    <message>
        <source>after the set-up stones and %1</source>
        <translation>在摆好的局面上走 %1 之后</translation>
    </message>
</context>
<context>
    <name>wuzi::ProofFile</name>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>A proof can have at most %1 GiB.</source>
        <translation>证明文件最大为 %1 GiB。</translation>
    </message>
    <message>
        <source>This proof is from a newer version of Wuzi.</source>
        <translation>这份证明来自更新版本的五子。</translation>
    </message>
    <message>
        <source>This is not a proof of Wuzi&apos;s.</source>
        <translation>这不是五子的证明文件。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>已取消读取。</translation>
    </message>
    <message>
        <source>The proof is damaged after byte %L1.</source>
        <translation>证明文件在第 %L1 字节之后已损坏。</translation>
    </message>
    <message>
        <source>A proof can have at most %L1 positions.</source>
        <translation>一份证明最多可有 %L1 个局面。</translation>
    </message>
    <message>
        <source>This proof is not finished. To go on, prove its position into the same file again: %1 (%2).</source>
        <translation>这份证明尚未完成。要接着算，请对同一文件再次证明这个局面：%1（%2）。</translation>
    </message>
</context>
<context>
    <name>wuzi::ProofTool</name>
    <message>
        <source>Name the proof, or choose one to go on with</source>
        <translation>为证明取名，或选一份接着算</translation>
    </message>
    <message>
        <source>Proofs (*.wzproof)</source>
        <translation>证明 (*.wzproof)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>That file holds something other than a proof of this position. Choose another name.</source>
        <translation>该文件不是这个局面的证明，请换一个名字。</translation>
    </message>
    <message>
        <source>Neither side is far enough ahead here to prove a win.</source>
        <translation>这里双方都没有足够的优势，无法证明必胜。</translation>
    </message>
    <message>
        <source>The proof is not finished, and the work so far is kept.</source>
        <translation>证明尚未完成，已算出的部分已保存。</translation>
    </message>
    <message>
        <source>&amp;Open it</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Proving into %1…</source>
        <translation>正在证明并写入 %1…</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>正在检验 %1…</translation>
    </message>
    <message>
        <source>This branch has more than %L1 moves. Go a few moves further, and copy from there.</source>
        <translation>这个分支超过 %L1 手。请再往下走几手，然后复制。</translation>
    </message>
    <message>
        <source>adding a proof</source>
        <translation>添加证明</translation>
    </message>
    <message>
        <source>The branch is in the record: any reply that it leaves out loses to fours.</source>
        <translation>该分支已加入棋谱：其中没有列出的应手都会输给连续冲四。</translation>
    </message>
    <message>
        <source>Copying the branch…</source>
        <translation>正在复制分支…</translation>
    </message>
    <message>
        <source>Not checked yet: %1</source>
        <translation>尚未检验：%1</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Copy this branch</source>
        <translation>复制这一分支</translation>
    </message>
    <message>
        <source>The finished proof is in %1.</source>
        <translation>完整的证明在 %1 中。</translation>
    </message>
    <message>
        <source>This position is not part of the proof, which begins here: %1 (%2).</source>
        <translation>这个局面不在证明之中。证明始于：%1（%2）。</translation>
    </message>
    <message>
        <source>This position is not part of the proof, which begins with set-up stones.</source>
        <translation>当前局面不在证明之内，这份证明从摆好的局面开始。</translation>
    </message>
    <message>
        <source>%1 wins within %2.</source>
        <translation>%1 %2 步内获胜。</translation>
    </message>
    <message>
        <source>Any other move loses within %1</source>
        <translation>其余着法均在 %1 步内告负</translation>
    </message>
    <message>
        <source>%1 loses within %2</source>
        <translation>%1：%2 步内负</translation>
    </message>
</context>
<context>
    <name>wuzi::ProtocolsPage</name>
    <message>
        <source>A fair start</source>
        <translation>公平的开局</translation>
    </message>
    <message>
        <source>Black moves first, and between strong players that is enough to win. An opening protocol evens things out: it limits the first stones, or lets you swap colours. You choose one when you start a new game, and Wuzi guides you through it. The diagrams show the middle of the board.</source>
        <translation>黑棋先行，在高手之间这点优势就足以取胜。开局规则限制最初几手，或者允许交换黑白，让双方机会均等。开始新对局时选好规则，之后每一步都有提示。下面的图只画出棋盘中央。</translation>
    </message>
    <message>
        <source>Move 3 may go on any shaded point, or farther out.</source>
        <translation>黑 3 可下在着色的点上，或更靠外。</translation>
    </message>
    <message>
        <source>Move 3 is one line farther away.</source>
        <translation>黑 3 要再远一路。</translation>
    </message>
    <message>
        <source>Start away from the centre, or your opponent will take Black.</source>
        <translation>第一手别太靠中间，否则对方会选择执黑。</translation>
    </message>
    <message>
        <source>One player places three stones, two black and one white. The other chooses a colour, and White plays move 4.</source>
        <translation>一方摆前三手（两黑一白），另一方选择执黑或执白，然后由白方下第 4 手。</translation>
    </message>
    <message>
        <source>Make it as even as you can: your opponent will take the better side.</source>
        <translation>尽量摆成均势，因为对方会挑有利的一方。</translation>
    </message>
    <message>
        <source>Take Black.</source>
        <translation>执黑。</translation>
    </message>
    <message>
        <source>Take White, and play move 4.</source>
        <translation>执白，接着下第 4 手。</translation>
    </message>
    <message>
        <source>Place moves 4 and 5, and let the first player choose a colour.</source>
        <translation>再摆第 4、5 手，让开局方选择执黑或执白。</translation>
    </message>
    <message>
        <source>The first player places three stones.</source>
        <translation>开局方摆前三手。</translation>
    </message>
    <message>
        <source>The second adds two, and hands the choice back.</source>
        <translation>对方再摆两手，把选择权交回去。</translation>
    </message>
    <message>
        <source>For Renju, as are the three that follow. Black must offer a choice of fifth moves, and so cannot count on the best one.</source>
        <translation>这种和以下三种规则只用于连珠。黑棋第 5 手要给出几个“打点”让白方挑，所以未必能下到最强的一点。</translation>
    </message>
    <message>
        <source>The first player places move 1 in the centre, move 2 within the central 3×3, and move 3 within the central 5×5.</source>
        <translation>开局方摆前三手：黑 1 在天元，白 2 在中央 3×3 内，黑 3 在中央 5×5 内。</translation>
    </message>
    <message>
        <source>The other player may swap colours. White then plays move 4 anywhere.</source>
        <translation>对方可以交换。之后白 4 可下在任意位置。</translation>
    </message>
    <message>
        <source>Black offers two fifth moves that are not symmetric. White keeps one, and plays move 6.</source>
        <translation>黑方给出两个不同型的打点。白方留下一个，再下第 6 手。</translation>
    </message>
    <message>
        <source>Move 2 goes within the central 3×3.</source>
        <translation>白 2 须下在中央 3×3 内。</translation>
    </message>
    <message>
        <source>Move 3 goes within the central 5×5.</source>
        <translation>黑 3 须下在中央 5×5 内。</translation>
    </message>
    <message>
        <source>Two fifth moves are on offer.</source>
        <translation>第 5 手两打。</translation>
    </message>
    <message>
        <source>The first player places three stones as in RIF, and declares how many fifth moves there will be.</source>
        <translation>开局方按 RIF 规则摆前三手，同时声明第 5 手的打数。</translation>
    </message>
    <message>
        <source>Black offers that many fifth moves. White keeps one, and plays move 6.</source>
        <translation>黑方按声明的打数给出打点。白方留下一个，再下第 6 手。</translation>
    </message>
    <message>
        <source>Three were declared. The more there are, the better for White.</source>
        <translation>声明三打。打数越多，对白棋越有利。</translation>
    </message>
    <message>
        <source>The first player places three stones as in RIF, and the other may swap colours.</source>
        <translation>开局方按 RIF 规则摆前三手，对方可以交换。</translation>
    </message>
    <message>
        <source>White plays move 4 anywhere, and declares from one to eight fifth moves. The other player may swap.</source>
        <translation>白 4 可下在任意位置，白方同时声明打数（一至八打）。对方可以交换。</translation>
    </message>
    <message>
        <source>White declared four, after playing move 4.</source>
        <translation>白方下完第 4 手，声明四打。</translation>
    </message>
    <message>
        <source>Moves 1 to 4 go in the centre, and then within the central 3×3, 5×5 and 7×7. After each, the other player may swap colours.</source>
        <translation>前四手依次下在天元和中央 3×3、5×5、7×7 内。每下一手，对方都可以交换。</translation>
    </message>
    <message>
        <source>Black then plays move 5 within the central 9×9, and the other player may swap once more.</source>
        <translation>接着黑 5 下在中央 9×9 内，对方还可以再交换一次。</translation>
    </message>
    <message>
        <source>Or, with no swap after move 4, Black offers ten fifth moves anywhere. White keeps one, and plays move 6.</source>
        <translation>如果第 4 手后不交换，黑方也可以改为在任意位置给出十个打点。白方留下一个，再下第 6 手。</translation>
    </message>
    <message>
        <source>Move 4 goes within the central 7×7.</source>
        <translation>白 4 须下在中央 7×7 内。</translation>
    </message>
    <message>
        <source>Ten fifth moves are on offer.</source>
        <translation>第 5 手十打。</translation>
    </message>
    <message>
        <source>The 26 named openings</source>
        <translation>26 种开局</translation>
    </message>
    <message>
        <source>Leaving out turns and reflections, the first three stones of Renju can lie in 26 ways. Each is named after a star or a moon, and you can start a game from any of them.</source>
        <translation>不计旋转和翻转，连珠的前三手共有 26 种摆法，各以“星”或“月”命名。你可以从任何一种开始对局。</translation>
    </message>
    <message>
        <source>Direct, D1 to D13</source>
        <translation>直指开局（D1–D13）</translation>
    </message>
    <message>
        <source>Move 2 is straight beside move 1. This is D4, Kagetsu.</source>
        <translation>白 2 紧挨黑 1，在直线上。图为花月（D4）。</translation>
    </message>
    <message>
        <source>Indirect, I1 to I13</source>
        <translation>斜指开局（I1–I13）</translation>
    </message>
    <message>
        <source>Move 2 is diagonally beside move 1. This is I7, Hogetsu.</source>
        <translation>白 2 紧挨黑 1，在斜线上。图为浦月（I7）。</translation>
    </message>
    <message>
        <source>The usual opening of Gomoku tournaments. One player places three stones, and the other has three choices:</source>
        <translation>五子棋比赛常用的规则。一方摆前三手，另一方有三种选择：</translation>
    </message>
</context>
<context>
    <name>wuzi::Prover</name>
    <message>
        <source>Positions proven: %L1.</source>
        <translation>已证明局面：%L1。</translation>
    </message>
    <message>
        <source>%1 of %2 replies are refuted, with %L3 positions. Still open: %4</source>
        <translation>%2 种应手中已驳倒 %1 种，共 %L3 个局面。尚未解决：%4</translation>
    </message>
    <message>
        <source>Another program is at work on that proof.</source>
        <translation>另一个程序正在计算这份证明。</translation>
    </message>
    <message>
        <source>The proof has outgrown the limit of %L1 positions or %2 GiB.</source>
        <translation>证明已超出上限（%L1 个局面或 %2 GiB）。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>没有这个文件夹。</translation>
    </message>
</context>
<context>
    <name>wuzi::PuzzleCheck</name>
    <message>
        <source>Wuzi confirms %1, and finds no second solution.</source>
        <translation>已验证 %1 成立，没有发现别解。</translation>
    </message>
    <message>
        <source>There is a second solution: %2 works as well as %1.</source>
        <translation>有别解：除了 %1，%2 也可以。</translation>
    </message>
    <message>
        <source>Wuzi finds no solution.</source>
        <translation>没有找到解法。</translation>
    </message>
    <message>
        <source>Wuzi cannot confirm your answer. It finds that %1 works.</source>
        <translation>无法验证你的答案，但发现 %1 可行。</translation>
    </message>
    <message>
        <source>Wuzi finds these points: %1.</source>
        <translation>五子找到这些点：%1。</translation>
    </message>
    <message>
        <source>There is nothing here that Wuzi can check. Your answer stands.</source>
        <translation>这里没有五子能检验的内容，以你的答案为准。</translation>
    </message>
</context>
<context>
    <name>wuzi::PuzzleFilter</name>
    <message>
        <source>Repeat failed puzzles</source>
        <translation>重做错题</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>全部习题</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>连续冲四胜</translation>
    </message>
    <message>
        <source>Win by threats</source>
        <translation>追胜</translation>
    </message>
    <message>
        <source>Find the only defence</source>
        <translation>唯一防点</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>不限规则</translation>
    </message>
    <message>
        <source>Win within a few stones</source>
        <translation>限珠题</translation>
    </message>
</context>
<context>
    <name>wuzi::PuzzleFormPanel</name>
    <message>
        <source>&amp;Find it</source>
        <translation>求解(&amp;F)</translation>
    </message>
    <message>
        <source>Moves of both sides, such as h8 i9 j8</source>
        <translation>双方的着法，例如 h8 i9 j8</translation>
    </message>
    <message>
        <source>Ans&amp;wer:</source>
        <translation>答案(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Task:</source>
        <translation>题型(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Comment:</source>
        <translation>注释(&amp;C)：</translation>
    </message>
    <message>
        <source>As my comment says</source>
        <translation>以我的注释为题目</translation>
    </message>
    <message>
        <source>Wuzi works out the task</source>
        <translation>自动判断题目</translation>
    </message>
    <message>
        <source>To add a puzzle, first put its position on the board.</source>
        <translation>要添加习题，请先在棋盘上摆好局面。</translation>
    </message>
    <message>
        <source>The game is over in this position. Step back to where the puzzle begins.</source>
        <translation>这个局面已经终局。请退回到习题开始的地方。</translation>
    </message>
    <message>
        <source>A task in your own words needs your answer.</source>
        <translation>自拟的题目需要填写答案。</translation>
    </message>
    <message>
        <source>Show every point that my comment asks for</source>
        <translation>按我的注释找出所有的点</translation>
    </message>
    <message>
        <source>A task that Wuzi cannot judge</source>
        <translation>五子无法评判的题型</translation>
    </message>
</context>
<context>
    <name>wuzi::PuzzleListModel</name>
    <message>
        <source>+  The position on the board</source>
        <translation>+  棋盘上的局面</translation>
    </message>
</context>
<context>
    <name>wuzi::PuzzleSetDialog</name>
    <message>
        <source>Puzzle set</source>
        <translation>习题集</translation>
    </message>
    <message>
        <source>The puzzles of the set</source>
        <translation>习题列表</translation>
    </message>
    <message>
        <source>Puzzle %1 is removed. Undo brings it back.</source>
        <translation>已移除第 %1 题，撤销可以恢复。</translation>
    </message>
    <message>
        <source>&amp;New set…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>Op&amp;en a set…</source>
        <translation>打开(&amp;E)…</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Und&amp;o</source>
        <translation>撤销(&amp;O)</translation>
    </message>
    <message>
        <source>Sol&amp;ve the set</source>
        <translation>开始做题(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Problem sheet…</source>
        <translation>练习卷(&amp;P)…</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>给习题集命名</translation>
    </message>
    <message>
        <source>Open puzzles</source>
        <translation>打开习题</translation>
    </message>
    <message>
        <source>Puzzle %1 is added, and the set is saved.</source>
        <translation>已添加第 %1 题，习题集已保存。</translation>
    </message>
    <message>
        <source>Puzzle %1 is saved.</source>
        <translation>第 %1 题已保存。</translation>
    </message>
    <message>
        <source>A new set</source>
        <translation>新习题集</translation>
    </message>
    <message>
        <source>Wuzi is checking it…</source>
        <translation>正在验证…</translation>
    </message>
    <message>
        <source>&amp;Add to the set</source>
        <translation>加入习题集(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save this puzzle</source>
        <translation>保存这道题(&amp;S)</translation>
    </message>
    <message>
        <source>The last change is undone.</source>
        <translation>已撤销上一次修改。</translation>
    </message>
    <message>
        <source>A set holds at most %L1 puzzles.</source>
        <translation>一个习题集最多 %L1 题。</translation>
    </message>
    <message>
        <source>Of puzzle %1, only the comment is saved. %2</source>
        <translation>第 %1 题只保存了注释。%2</translation>
    </message>
</context>
<context>
    <name>wuzi::RapfiFile</name>
    <message>
        <source>Findings written: %L1.</source>
        <translation>已导出 %L1 条分析结果。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>This is not a database of Rapfi or Yixin-Board.</source>
        <translation>这不是 Rapfi 或弈心界面的数据库。</translation>
    </message>
    <message>
        <source>This is not a database of Rapfi or Yixin-Board, or it is over the limit of %L1 positions.</source>
        <translation>这不是 Rapfi 或弈心界面的数据库，或者超过了 %L1 个局面的上限。</translation>
    </message>
    <message>
        <source>The file is over the limit of %L1 MB, once unpacked.</source>
        <translation>文件解压后超过了 %L1 MB 的上限。</translation>
    </message>
    <message>
        <source>The file is damaged: it does not end after its last position.</source>
        <translation>文件已损坏：最后一个局面之后没有正常结束。</translation>
    </message>
    <message>
        <source>The file is damaged at position %L1 of %L2.</source>
        <translation>文件在第 %L1 个局面处损坏（共 %L2 个）。</translation>
    </message>
    <message>
        <source>There is no database yet, and so nothing to export.</source>
        <translation>还没有数据库，因此没有可导出的内容。</translation>
    </message>
    <message>
        <source>Some of its notes are in another encoding, and may be wrong.</source>
        <translation>其中有些注释用的是别的编码，可能显示不正确。</translation>
    </message>
    <message>
        <source>Findings written: %L1. Left out, since the format has neither Caro nor set-up positions: %L2.</source>
        <translation>已写入 %L1 条分析结果。该格式不支持 Caro 和摆出的局面，另有 %L2 条未写入。</translation>
    </message>
    <message>
        <source>No source is called “%1”.</source>
        <translation>没有名为“%1”的来源。</translation>
    </message>
</context>
<context>
    <name>wuzi::ReachedGames</name>
    <message>
        <source>These are the same moves under another rule.</source>
        <translation>这是另一种规则下的相同着法。</translation>
    </message>
</context>
<context>
    <name>wuzi::Reader</name>
    <message>
        <source>The encoding “%1” is unknown; the text was read as UTF-8.</source>
        <translation>不支持编码“%1”，已按 UTF-8 读取。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>已取消读取。</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 moves in a file.</source>
        <translation>已达到每个文件 %L1 手的上限，读取停止。</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 moves in one line.</source>
        <translation>已达到每路变化 %L1 手的上限，读取停止。</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 texts in a file.</source>
        <translation>已达到每个文件 %L1 条文字的上限，读取停止。</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 games in a file.</source>
        <translation>已达到每个文件 %L1 局的上限，读取停止。</translation>
    </message>
    <message>
        <source>Move %1 is outside the %2×%2 board.</source>
        <translation>第 %1 手不在 %2×%2 的棋盘内。</translation>
    </message>
    <message>
        <source>A board of %1×%2 cannot be opened. Boards are square, from 5×5 to 22×22.</source>
        <translation>无法打开 %1×%2 的棋盘。棋盘须为正方形，从 5×5 到 22×22。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Cannot read “%1”.</source>
        <translation>无法识别“%1”。</translation>
    </message>
    <message>
        <source>No game was found.</source>
        <translation>没有找到对局。</translation>
    </message>
    <message>
        <source>The file ends in the middle of a game.</source>
        <translation>文件在一局棋的中途就结束了。</translation>
    </message>
    <message>
        <source>The file says that it holds another game; it was read as Gomoku.</source>
        <translation>文件标明的是其他棋类，已按五子棋读取。</translation>
    </message>
    <message>
        <source>“%2” is not a point of the %1×%1 board.</source>
        <translation>“%2”不是 %1×%1 棋盘上的点。</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 variations of one move.</source>
        <translation>已达到每手 %L1 个变化的上限，读取停止。</translation>
    </message>
    <message>
        <source>RenjuNet database</source>
        <translation>RenjuNet 对局库</translation>
    </message>
    <message>
        <source>SGF record</source>
        <translation>SGF 棋谱</translation>
    </message>
    <message>
        <source>RenLib library</source>
        <translation>RenLib 棋谱库</translation>
    </message>
    <message>
        <source>Piskvork game</source>
        <translation>Piskvork 棋谱</translation>
    </message>
    <message>
        <source>RenLib position</source>
        <translation>RenLib 局面</translation>
    </message>
    <message>
        <source>Yixin-Board game</source>
        <translation>弈心棋谱</translation>
    </message>
    <message>
        <source>PlayOK text</source>
        <translation>PlayOK 文本棋谱</translation>
    </message>
    <message>
        <source>Numbered move list</source>
        <translation>带序号的着法列表</translation>
    </message>
    <message>
        <source>Opening file</source>
        <translation>开局文件</translation>
    </message>
    <message>
        <source>Position strings</source>
        <translation>局面代码</translation>
    </message>
    <message>
        <source>There is nothing to read: it is empty.</source>
        <translation>内容是空的，没有可读取的棋谱。</translation>
    </message>
    <message>
        <source>This is neither text nor a binary record that Wuzi knows.</source>
        <translation>这既不是文本，也不是本程序支持的二进制棋谱。</translation>
    </message>
    <message>
        <source>This is not a game record in any format that Wuzi reads. It begins with “%1”.</source>
        <translation>不支持这种棋谱格式。内容的开头是“%1”。</translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it, then open the record inside.</source>
        <translation>这是压缩文件。请先解压，再打开里面的棋谱。</translation>
    </message>
    <message>
        <source>This is not a .pos file: it is longer than its count of moves allows.</source>
        <translation>这不是 .pos 文件：长度超过了它标明的手数。</translation>
    </message>
    <message>
        <source>The file is cut off at byte %L1.</source>
        <translation>文件在第 %L1 字节处中断。</translation>
    </message>
    <message>
        <source>The file is over the limit of %L1 MB.</source>
        <translation>文件超过了 %L1 MB 的上限。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>The library is damaged at byte %L1.</source>
        <translation>棋谱库在第 %L1 字节处损坏。</translation>
    </message>
    <message>
        <source>The library announces more moves than it holds, so it may be cut off at byte %L1.</source>
        <translation>棋谱库标明还有后续着法却没有内容，可能在第 %L1 字节处被截断了。</translation>
    </message>
    <message>
        <source>This is not a RenLib library: it lacks RenLib&apos;s header.</source>
        <translation>这不是 RenLib 棋谱库：缺少 RenLib 文件头。</translation>
    </message>
    <message>
        <source>This XML file is not a RenjuNet database.</source>
        <translation>这个 XML 文件不是 RenjuNet 对局库。</translation>
    </message>
    <message>
        <source>Games left out because they have no moves, or a bad or repeated point: %L1.</source>
        <translation>有 %L1 局因没有着法、坐标有误或重复落子而被略过。</translation>
    </message>
    <message>
        <source>Reading stopped at line %1, which is over the limit of %L2 characters.</source>
        <translation>第 %1 行超过了 %L2 个字符的上限，读取停止。</translation>
    </message>
    <message>
        <source>The game stops at line %1 without its ending, so the file may be cut off.</source>
        <translation>棋谱到第 %1 行就中断了，缺少结尾，文件可能不完整。</translation>
    </message>
    <message>
        <source>all games after the first</source>
        <translation>第一局之后的所有对局</translation>
    </message>
    <message>
        <source>the division into games (they are merged into one tree)</source>
        <translation>各局的划分（将合并成一棵变化树）</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>the moves from the first pass or skipped turn on</source>
        <translation>从第一次停一手或轮空起的着法</translation>
    </message>
    <message>
        <source>the set-up position (its stones become moves)</source>
        <translation>摆出的局面（棋子将改为着法）</translation>
    </message>
    <message>
        <source>stones set up during the game and the moves after them</source>
        <translation>中途摆上的棋子及其后的着法</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>labels and flags</source>
        <translation>文字标注和重点标记</translation>
    </message>
    <message>
        <source>marks on the board</source>
        <translation>棋盘上的标记</translation>
    </message>
    <message>
        <source>the board size</source>
        <translation>棋盘路数</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>the players&apos; names</source>
        <translation>棋手姓名</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>对局结果</translation>
    </message>
    <message>
        <source>game details</source>
        <translation>对局信息</translation>
    </message>
    <message>
        <source>thinking times</source>
        <translation>每手用时</translation>
    </message>
    <message>
        <source>other SGF properties</source>
        <translation>其他 SGF 属性</translation>
    </message>
    <message>
        <source>A .%1 file holds only %2×%2 boards, and %3 lies outside. Save as SGF instead.</source>
        <translation>.%1 文件只支持 %2×%2 的棋盘，而 %3 超出了范围。请改存为 SGF。</translation>
    </message>
    <message>
        <source>the moves after move %1</source>
        <translation>第 %1 手之后的着法</translation>
    </message>
    <message>
        <source>games without moves</source>
        <translation>没有着法的对局</translation>
    </message>
    <message>
        <source>characters that %1 lacks</source>
        <translation>%1 编码中没有的字符</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>已取消保存。</translation>
    </message>
    <message>
        <source>The link holds no moves.</source>
        <translation>链接里没有着法。</translation>
    </message>
    <message>
        <source>Lines without a link were passed over.</source>
        <translation>没有链接的行已略过。</translation>
    </message>
    <message>
        <source>The rule of PlayOK&apos;s game type “%1” is not known; it was read as exactly five.</source>
        <translation>不清楚 PlayOK 对局类型“%1”用的是什么规则，已按长连不算赢读取。</translation>
    </message>
    <message>
        <source>In the game that ends at line %1, the two columns do not take turns, so its colours, names and result may be wrong.</source>
        <translation>在第 %1 行结束的那局棋，两列着法没有轮流落子，黑白、棋手和胜负可能有误。</translation>
    </message>
    <message>
        <source>Further notices are left out.</source>
        <translation>其余提示已省略。</translation>
    </message>
    <message>
        <source>The stated result disagrees with a five on the board.</source>
        <translation>棋谱记载的胜负与盘面上的连五不符。</translation>
    </message>
    <message>
        <source>… (%L1 in all)</source>
        <translation>……（共 %L1 局）</translation>
    </message>
    <message>
        <source>The stated result disagrees with a five on the board in game %1.</source>
        <translation>记载的胜负与盘面上的连五不符，对局序号：%1。</translation>
    </message>
    <message>
        <source>The rule “%1” is not known, so check which one was taken for it.</source>
        <translation>无法识别规则“%1”，请确认现在所用的规则是否正确。</translation>
    </message>
    <message>
        <source>There are moves outside the brackets of any game. They were not played.</source>
        <translation>对局的括号之外还有着法，这些着法没有摆出。</translation>
    </message>
    <message>
        <source>Line %1: a backslash has shifted the end of a text, so moves may be missing. Some programs put one inside Big5, GBK or Shift-JIS characters.</source>
        <translation>第 %1 行：反斜杠使一段文字的结尾错位，可能漏掉了着法。有些程序会在 Big5、GBK 或 Shift-JIS 字符中间插入反斜杠。</translation>
    </message>
    <message>
        <source>Link to a position</source>
        <translation>局面链接</translation>
    </message>
    <message>
        <source>skipped turns (they become passes)</source>
        <translation>一方连下两手的地方（中间会补上停一手）</translation>
    </message>
    <message>
        <source>branches that begin without a move (so the main line may change)</source>
        <translation>开头没有着法的分支（主线可能因此改变）</translation>
    </message>
    <message>
        <source>branches that repeat a move (they are joined)</source>
        <translation>着法相同的分支（会合并）</translation>
    </message>
    <message>
        <source>the division into games (lines of one move each are read as one game)</source>
        <translation>各局的划分（每行只有一手时会读成同一局）</translation>
    </message>
    <message>
        <source>the text around the games</source>
        <translation>对局前后的文字</translation>
    </message>
    <message>
        <source>line breaks and control characters in names</source>
        <translation>名字中的换行和控制字符</translation>
    </message>
    <message>
        <source>This is a database, not a record. Wuzi uses one of its own if you name it with --database.</source>
        <translation>这是数据库，不是棋谱。如果它是五子的数据库，可以用 --database 指定使用。</translation>
    </message>
    <message>
        <source>swaps and offers</source>
        <translation>交换和打点</translation>
    </message>
    <message>
        <source>the mark of a repertoire</source>
        <translation>开局库标记</translation>
    </message>
    <message>
        <source>Win in three attacks</source>
        <translation>三手胜</translation>
    </message>
    <message>
        <source>Find every open three</source>
        <translation>找全活三点</translation>
    </message>
    <message>
        <source>Find every move that revives a three</source>
        <translation>找全复活三点</translation>
    </message>
    <message>
        <source>Find every closed three</source>
        <translation>找全眠三点</translation>
    </message>
    <message>
        <source>Find every open four</source>
        <translation>找全活四点</translation>
    </message>
    <message>
        <source>Find every closed four</source>
        <translation>找全冲四点</translation>
    </message>
    <message>
        <source>Find every double-three foul</source>
        <translation>找全三三禁手点</translation>
    </message>
    <message>
        <source>Find every double-four foul</source>
        <translation>找全四四禁手点</translation>
    </message>
    <message>
        <source>Find every overline</source>
        <translation>找全长连点</translation>
    </message>
    <message>
        <source>Find every defence to the trap</source>
        <translation>找全防抓禁的点</translation>
    </message>
    <message>
        <source>Find every move that prepares a win by fours</source>
        <translation>找全做 V 点</translation>
    </message>
    <message>
        <source>Find every move that prepares a four-three</source>
        <translation>找全做四三点</translation>
    </message>
    <message>
        <source>Find every move that prepares a double-four</source>
        <translation>找全做四四点</translation>
    </message>
    <message>
        <source>Find every defence to the win by fours</source>
        <translation>找全 VCF 防点</translation>
    </message>
    <message>
        <source>Find every defence by a counter-four</source>
        <translation>找全反四防点</translation>
    </message>
    <message>
        <source>Find every double threat</source>
        <translation>找全双杀点</translation>
    </message>
    <message>
        <source>Find every defence to the double threat</source>
        <translation>找全双杀的防点</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2 题）</translation>
    </message>
    <message>
        <source>Wuzi shows these tasks, but cannot judge them: %1.</source>
        <translation>以下题型五子只能显示，无法评判：%1。</translation>
    </message>
    <message>
        <source>Where a win in three attacks is asked for, Wuzi accepts any win. Such problems: %L1.</source>
        <translation>对于三手胜题，五子接受任何胜法。这类题共 %L1 道。</translation>
    </message>
    <message>
        <source>Problem %1 is left out, because of “%2”.</source>
        <translation>第 %1 题因为“%2”而未能读入。</translation>
    </message>
    <message>
        <source>Find every first move that wins within four stones</source>
        <translation>找全四子之内取胜的第一手</translation>
    </message>
    <message>
        <source>Find every foul</source>
        <translation>找全禁手点</translation>
    </message>
    <message>
        <source>Task number %1</source>
        <translation>第 %1 类题型</translation>
    </message>
    <message>
        <source>The JSON of this problem set is damaged.</source>
        <translation>这份题集的 JSON 已损坏。</translation>
    </message>
    <message>
        <source>Problem set</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>This is a proof, not a record. Wuzi opens one whose name ends in .wzproof.</source>
        <translation>这是证明文件，不是棋谱。文件名以 .wzproof 结尾时，五子才会按证明打开。</translation>
    </message>
    <message>
        <source>Move %1 is out of turn.</source>
        <translation>第 %1 手的颜色不对。</translation>
    </message>
    <message>
        <source>The marks on moves were passed over.</source>
        <translation>着法上的标记已略过。</translation>
    </message>
    <message>
        <source>C5 competition record</source>
        <translation>C5 计算机博弈大赛棋谱</translation>
    </message>
    <message>
        <source>A result that could not be read was kept as a comment, and is not counted.</source>
        <translation>有一局的结果无法识别，已保留为注释，不计入胜负。</translation>
    </message>
    <message>
        <source>The game has no ending.</source>
        <translation>这局棋谱没有结尾。</translation>
    </message>
    <message>
        <source>A move is on a point that already has a stone.</source>
        <translation>有一手棋下在已有棋子的点上。</translation>
    </message>
    <message>
        <source>A move is on a point that already has a stone in game %1.</source>
        <translation>第 %1 局中，有一手棋下在已有棋子的点上。</translation>
    </message>
    <message>
        <source>Part of the file is filled with zeros, so games may be missing.</source>
        <translation>文件有一部分全是零字节，可能缺少对局。</translation>
    </message>
</context>
<context>
    <name>wuzi::ReasonWording</name>
    <message>
        <source>Move %1 is the only defence. Well found!</source>
        <translation>第 %1 手是唯一防，好棋！</translation>
    </message>
    <message>
        <source>Move %1 starts a forced win. Well found!</source>
        <translation>第 %1 手起已是必胜，好棋！</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <translation>第 %1 手 · %2</translation>
    </message>
    <message>
        <source>Move %1 is a foul</source>
        <translation>第 %1 手是禁手</translation>
    </message>
    <message>
        <source>Move %1 overlooks %2</source>
        <translation>第 %1 手漏看了%2</translation>
    </message>
    <message>
        <source>Move %1 blocks on the wrong side</source>
        <translation>第 %1 手挡错了方向</translation>
    </message>
    <message>
        <source>Move %1 allows %2</source>
        <translation>第 %1 手让对方可以做出%2</translation>
    </message>
    <message>
        <source>Move %1 misses a win with %2</source>
        <translation>第 %1 手错过了靠%2取胜的机会</translation>
    </message>
    <message>
        <source>Move %1 misses %2</source>
        <translation>第 %1 手错过了%2</translation>
    </message>
    <message>
        <source>Move %1 wastes %2</source>
        <translation>第 %1 手浪费了%2</translation>
    </message>
    <message>
        <source>Move %1 gives up the initiative</source>
        <translation>第 %1 手丢了先手</translation>
    </message>
    <message>
        <source>Move %1 leaves %2 free</source>
        <translation>第 %1 手放过了对方的%2</translation>
    </message>
    <message>
        <source>Move %1 loses ground</source>
        <translation>第 %1 手亏了</translation>
    </message>
    <message>
        <source>%1 could win %2.</source>
        <translation>%1本有杀：%2。</translation>
    </message>
    <message>
        <source>%1’s chances fall from %2 to %3.</source>
        <translation>%1的胜率从 %2 降到 %3。</translation>
    </message>
    <message>
        <source>This blocks the three on the wrong side.</source>
        <translation>这个活三挡错了方向。</translation>
    </message>
    <message>
        <source>That forces Black onto a forbidden point, %1.</source>
        <translation>黑棋会在 %1 被抓禁。</translation>
    </message>
    <message>
        <source>That is a quiet threat: it prepares a win by fours.</source>
        <translation>这是做杀：下一步就能连续冲四取胜。</translation>
    </message>
    <message>
        <source>The attack leads to %1 at %2.</source>
        <translation>这路进攻会在 %2 形成%1。</translation>
    </message>
    <message>
        <source>This leaves %1 unanswered.</source>
        <translation>漏防了%1。</translation>
    </message>
    <message>
        <source>%1 can now make %2 at %3.</source>
        <translation>%1现在可以在 %3 形成%2。</translation>
    </message>
    <message>
        <source>%1 can now force a win in %2 moves, starting at %3.</source>
        <translation>%1由此有杀：从 %3 入手，%2 步内取胜。</translation>
    </message>
    <message>
        <source>This uses up %1 too soon: %2 blocks it, and the threat is gone.</source>
        <translation>%1用得太早：%2一挡，威胁就没了。</translation>
    </message>
    <message>
        <source>%1 can now take over the attack, with %2 at %3.</source>
        <translation>%1可以在 %3 形成%2，抢走先手。</translation>
    </message>
    <message>
        <source>%1 keeps %2, with room to grow.</source>
        <translation>%1的%2还有发展的空间。</translation>
    </message>
    <message>
        <source>The game was already lost, but %1 held out much longer.</source>
        <translation>虽然已无解，但 %1 要顽强得多。</translation>
    </message>
    <message>
        <source>%1 was better: it makes %2.</source>
        <translation>下 %1 更好，能形成%2。</translation>
    </message>
    <message>
        <source>It was better to take %1 first.</source>
        <translation>应该先占 %1。</translation>
    </message>
    <message>
        <source>%1 was better.</source>
        <translation>下 %1 更好。</translation>
    </message>
    <message>
        <source>That even wins by force, though it takes %1 moves.</source>
        <translation>这样下甚至是必胜的，%1 手胜。</translation>
    </message>
    <message>
        <source>From there %1 can force a win, though it takes %2 moves.</source>
        <translation>此后%1有必胜的下法，%2 手胜。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>You could have won %1.</source>
        <translation>你本来能赢：%1。</translation>
    </message>
    <message>
        <source>Your chances fall from %1 to %2.</source>
        <translation>你的胜率从 %1 降到了 %2。</translation>
    </message>
    <message>
        <source>This gives %1 the better shape.</source>
        <translation>这样%1的棋形更好。</translation>
    </message>
    <message>
        <source>The game was already lost, but it is worth trying a block, such as %1.</source>
        <translation>这时已经防不住了，不过还是值得挡一下，比如 %1。</translation>
    </message>
    <message>
        <source>Move %1 · An error in the steps beside it</source>
        <translation>第 %1 手 · 这一手前后的交换或打点有误</translation>
    </message>
</context>
<context>
    <name>wuzi::RecentWork</name>
    <message>
        <source>%1 (unsaved edits)</source>
        <translation>%1（有未保存的修改）</translation>
    </message>
    <message>
        <source>%1 (unsaved edits, %2)</source>
        <translation>%1（有未保存的修改，%2）</translation>
    </message>
</context>
<context>
    <name>wuzi::RecordEdit</name>
    <message>
        <source>making the main line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>deleting a branch</source>
        <translation>删除分支</translation>
    </message>
    <message>
        <source>rotating or mirroring</source>
        <translation>旋转或翻转</translation>
    </message>
    <message>
        <source>marking a point</source>
        <translation>做标记</translation>
    </message>
    <message>
        <source>labelling a point</source>
        <translation>文字标注</translation>
    </message>
    <message>
        <source>setting up</source>
        <translation>摆棋</translation>
    </message>
</context>
<context>
    <name>wuzi::RecordMarks</name>
    <message>
        <source>next move, %1</source>
        <translation>下一手，%1</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>叉号</translation>
    </message>
    <message>
        <source>next move, flagged</source>
        <translation>下一手，重点</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>next move by transposition %1</source>
        <translation>同型局面的下一手 %1</translation>
    </message>
    <message>
        <source>offered as the fifth move</source>
        <translation>第五手打点</translation>
    </message>
</context>
<context>
    <name>wuzi::RecordStatus</name>
    <message>
        <source>To move</source>
        <translation>请落子</translation>
    </message>
    <message>
        <source>Rule assumed: %1</source>
        <translation>推定规则：%1</translation>
    </message>
    <message>
        <source>The file states no rule. Confirm this one, or choose another.</source>
        <translation>棋谱没有写明规则。请确认这个规则，或另选一个。</translation>
    </message>
    <message>
        <source>stating the rule</source>
        <translation>确定规则</translation>
    </message>
</context>
<context>
    <name>wuzi::RenjuOpening</name>
    <message>
        <source>Kansei</source>
        <translation>寒星</translation>
    </message>
    <message>
        <source>Keigetsu</source>
        <translation>溪月</translation>
    </message>
    <message>
        <source>Sosei</source>
        <translation>疏星</translation>
    </message>
    <message>
        <source>Kagetsu</source>
        <translation>花月</translation>
    </message>
    <message>
        <source>Zangetsu</source>
        <translation>残月</translation>
    </message>
    <message>
        <source>Ugetsu</source>
        <translation>雨月</translation>
    </message>
    <message>
        <source>Kinsei</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>Shōgetsu</source>
        <translation>松月</translation>
    </message>
    <message>
        <source>Kyūgetsu</source>
        <translation>丘月</translation>
    </message>
    <message>
        <source>Shingetsu</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>Zuisei</source>
        <translation>瑞星</translation>
    </message>
    <message>
        <source>Sangetsu</source>
        <translation>山月</translation>
    </message>
    <message>
        <source>Yūsei</source>
        <translation>游星</translation>
    </message>
    <message>
        <source>Chōsei</source>
        <translation>长星</translation>
    </message>
    <message>
        <source>Kyōgetsu</source>
        <translation>峡月</translation>
    </message>
    <message>
        <source>Kōsei</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Suigetsu</source>
        <translation>水月</translation>
    </message>
    <message>
        <source>Ryūsei</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Ungetsu</source>
        <translation>云月</translation>
    </message>
    <message>
        <source>Hogetsu</source>
        <translation>浦月</translation>
    </message>
    <message>
        <source>Rangetsu</source>
        <translation>岚月</translation>
    </message>
    <message>
        <source>Gingetsu</source>
        <translation>银月</translation>
    </message>
    <message>
        <source>Myōjō</source>
        <translation>明星</translation>
    </message>
    <message>
        <source>Shagetsu</source>
        <translation>斜月</translation>
    </message>
    <message>
        <source>Meigetsu</source>
        <translation>名月</translation>
    </message>
    <message>
        <source>Suisei</source>
        <translation>彗星</translation>
    </message>
</context>
<context>
    <name>wuzi::RepertoireShelf</name>
    <message>
        <source>Getting your repertoire ready…</source>
        <translation>正在准备开局库…</translation>
    </message>
</context>
<context>
    <name>wuzi::RepertoireTool</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>marking a repertoire</source>
        <translation>标记开局库</translation>
    </message>
    <message>
        <source>This is no longer your repertoire. Your progress in it is kept.</source>
        <translation>已不再是你的开局库，背谱进度仍会保留。</translation>
    </message>
    <message>
        <source>Save this repertoire as an SGF file, which can hold the mark, and Learn will say when it is due.</source>
        <translation>请把开局库存为 SGF 文件，标记才能保存下来，“学习”页也会提醒你复习。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Once the file is saved, Learn will say when this repertoire is due.</source>
        <translation>保存文件后，“学习”页会提醒你复习这个开局库。</translation>
    </message>
    <message>
        <source>Your repertoire as Black.</source>
        <translation>你执黑的开局库。</translation>
    </message>
    <message>
        <source>Your repertoire as White.</source>
        <translation>你执白的开局库。</translation>
    </message>
    <message>
        <source>Your repertoire with either colour.</source>
        <translation>你执黑、执白都用的开局库。</translation>
    </message>
    <message>
        <source>This position is outside your repertoire.</source>
        <translation>这个局面不在你的开局库里。</translation>
    </message>
    <message>
        <source>What the check has found</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>开局库</translation>
    </message>
    <message>
        <source>Checking your repertoire…</source>
        <translation>正在检查开局库…</translation>
    </message>
    <message>
        <source>Refuted moves: %1. Gaps: %2. Your games: %3.</source>
        <translation>不成立的着法：%1。缺漏：%2。你的对局：%3。</translation>
    </message>
    <message>
        <source>Stopped before the end. Refuted so far: %1. Gaps: %2. Your games: %3.</source>
        <translation>未检查完。已发现不成立的着法：%1。缺漏：%2。你的对局：%3。</translation>
    </message>
    <message>
        <source>no games are imported</source>
        <translation>尚未导入对局</translation>
    </message>
    <message>
        <source>The record has changed since the check. Check it again.</source>
        <translation>棋谱在检查之后有改动，请重新检查。</translation>
    </message>
</context>
<context>
    <name>wuzi::RepertoireWording</name>
    <message>
        <source>Nothing here is marked as your repertoire. Go to where it begins, and choose your colour under Study, My repertoire.</source>
        <translation>这里还没有标为你的开局库。请走到开局库开始的局面，在“研究”菜单的“我的开局库”中选择执黑或执白。</translation>
    </message>
    <message>
        <source>This repertoire has no move for your side. Add your moves after the marked position, or mark it for the other colour.</source>
        <translation>这个开局库里没有你这一方的着法。请在标记的局面之后补上你的着法，或改标为另一方。</translation>
    </message>
    <message>
        <source>Due today: %L1 · New: %L2</source>
        <translation>今天复习：%L1 · 未学：%L2</translation>
    </message>
    <message>
        <source>Which colour do you take?</source>
        <translation>你选择执黑还是执白？</translation>
    </message>
    <message>
        <source>How many fifth moves do you declare?</source>
        <translation>你叫几打？</translation>
    </message>
    <message>
        <source>Offer your fifth moves: %1 of %2.</source>
        <translation>请给出打点：第 %1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>Which of the offers do you keep?</source>
        <translation>你留哪个打点？</translation>
    </message>
    <message>
        <source>Place %1.</source>
        <translation>请下%1。</translation>
    </message>
    <message>
        <source>no swap</source>
        <translation>不交换</translation>
    </message>
    <message>
        <source>a swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>neither colour</source>
        <translation>暂不选择黑白</translation>
    </message>
    <message>
        <source>Your repertoire has %1.</source>
        <translation>你的开局库里是：%1。</translation>
    </message>
    <message>
        <source>No answer to %1. %2 (games: %L3), after %4</source>
        <translation>%4 之后，对 %1. %2 没有应法（%L3 局）</translation>
    </message>
    <message>
        <source>Your %1 loses</source>
        <translation>你的 %1 必败</translation>
    </message>
    <message>
        <source>Your %1 leaves you %2</source>
        <translation>你的 %1 之后胜率只有 %2</translation>
    </message>
    <message>
        <source>You left it with %1, in place of %2 · %3</source>
        <translation>你在 %1 脱谱，谱着是 %2 · %3</translation>
    </message>
    <message>
        <source>Your opponent left it with %1 · %2</source>
        <translation>对手在 %1 脱谱 · %2</translation>
    </message>
    <message>
        <source>Followed as far as %1 · %2</source>
        <translation>照谱下到 %1 · %2</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起始局面</translation>
    </message>
</context>
<context>
    <name>wuzi::ResultStory</name>
    <message>
        <source>You made %1.</source>
        <translation>你做出了%1。</translation>
    </message>
    <message>
        <source>You saw a threat, and blocked it.</source>
        <translation>你看出了一次危险，还挡住了。</translation>
    </message>
    <message>
        <source>You blocked %1 threats.</source>
        <translation>你挡住了 %1 次进攻。</translation>
    </message>
    <message>
        <source>Your partner steps up to level %1.</source>
        <translation>陪练升到了 %1 级。</translation>
    </message>
    <message>
        <source>Your partner eases off to level %1.</source>
        <translation>陪练降到了 %1 级。</translation>
    </message>
    <message>
        <source>Your first win against %1!</source>
        <translation>这是你第一次赢%1！</translation>
    </message>
    <message>
        <source>A new star!</source>
        <translation>又得了一颗星！</translation>
    </message>
    <message>
        <source>Two new stars!</source>
        <translation>又得了两颗星！</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>不靠帮助</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>执白获胜</translation>
    </message>
</context>
<context>
    <name>wuzi::ResultStrip</name>
    <message>
        <source>Puzzle %1 of %2. Solved at the first try: %3.</source>
        <translation>第 %1 题，共 %2 题。一次做对：%3。</translation>
    </message>
</context>
<context>
    <name>wuzi::ReviewMode</name>
    <message>
        <source>Reviewing the game…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好的一手</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>找一手更好的</translation>
    </message>
    <message>
        <source>Next stone</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The review has stopped before the end.</source>
        <translation>复盘已中途停止。</translation>
    </message>
    <message>
        <source>%1 has stopped reviewing. %2</source>
        <translation>%1 已停止复盘。%2</translation>
    </message>
    <message>
        <source>The review was stopped, since you left its game.</source>
        <translation>你离开了那一局，它的复盘已停止。</translation>
    </message>
</context>
<context>
    <name>wuzi::ReviewPanel</name>
    <message>
        <source>Reviewed %1 of %2 moves.</source>
        <translation>已复盘 %1 / %2 手。</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>A variation</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Not reviewed yet.</source>
        <translation>这一手还没有复盘。</translation>
    </message>
    <message>
        <source>%1’s win chance is %2.</source>
        <translation>%1胜率 %2。</translation>
    </message>
    <message>
        <source>Win chance by move</source>
        <translation>胜率走势</translation>
    </message>
    <message>
        <source>Step through the game, or choose a move on the graph.</source>
        <translation>逐手查看，或在曲线上选一手。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>1 mistake</source>
        <translation>失误 1 次</translation>
    </message>
    <message>
        <source>%1 mistakes</source>
        <translation>失误 %1 次</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>相关课程：%1</translation>
    </message>
    <message>
        <source>Stop at my opponent’s mistakes too</source>
        <translation>也看对手的失误</translation>
    </message>
    <message>
        <source>Show what was better</source>
        <translation>看更好的下法</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到对局</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>准确率 %1</translation>
    </message>
</context>
<context>
    <name>wuzi::Routes</name>
    <message>
        <source>This is a what-if line. Your game stays as it was played.</source>
        <translation>这是试下，原来的对局不会改变。</translation>
    </message>
</context>
<context>
    <name>wuzi::RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎么下</translation>
    </message>
    <message>
        <source>Black begins. Take turns to put one stone on an empty crossing. The first to make an unbroken line of five, across, down or on a diagonal, wins. A full board is a draw.</source>
        <translation>黑棋先行，双方轮流在空的交叉点上落一子。谁先在横、竖或斜的方向上连成五子，谁就获胜。棋盘下满仍无人获胜，则为和棋。</translation>
    </message>
    <message>
        <source>Five in a row: Black wins.</source>
        <translation>连成五子：黑棋赢了。</translation>
    </message>
    <message>
        <source>A four: White must block it now.</source>
        <translation>冲四：白棋必须马上挡住。</translation>
    </message>
    <message>
        <source>An open three: block it, or it becomes a four with two open ends.</source>
        <translation>活三：再不挡，就会变成两头都挡不住的活四。</translation>
    </message>
    <message>
        <source>Six in a row: play goes on.</source>
        <translation>连成六子：不算赢，继续下。</translation>
    </message>
    <message>
        <source>Double-three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>Double-four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>Overline</source>
        <translation>长连</translation>
    </message>
    <message>
        <source>A cross marks each forbidden point; try one to see why it is forbidden. A five wins even if the same stone makes a foul. A three counts only if Black could legally make it an open four. White has no fouls, and also wins with six or more.</source>
        <translation>禁手点用叉号标出，试着下在那里就能看到原因。同一手既成五连又成禁手时，算黑棋赢。只有黑棋能合法地走成活四的三，才算活三。白棋没有禁手，长连也算赢。</translation>
    </message>
    <message>
        <source>From the fourth move on, a player may pass. Two passes in a row draw the game.</source>
        <translation>从第四手起可以停一手。双方连续停一手，则为和棋。</translation>
    </message>
    <message>
        <source>Blocked at both ends: play goes on.</source>
        <translation>两端都被堵住：不算赢，继续下。</translation>
    </message>
    <message>
        <source>The edge does not block: Black wins.</source>
        <translation>棋盘边不算堵：黑棋赢了。</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>棋形</translation>
    </message>
    <message>
        <source>Opening rules</source>
        <translation>开局规则</translation>
    </message>
</context>
<context>
    <name>wuzi::SaveActions</name>
    <message>
        <source>Not saved: that branch is no longer on the board.</source>
        <translation>没有保存：那个分支已不在棋盘上。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the record</source>
        <translation>保存棋谱</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已保存为“%1”。</translation>
    </message>
    <message>
        <source>A copy has been saved as “%1”.</source>
        <translation>已把副本保存为“%1”。</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>没有保存。</translation>
    </message>
    <message>
        <source>“%1” has not been written yet. %2</source>
        <translation>“%1”尚未写入。%2</translation>
    </message>
    <message>
        <source>“%1” could not be saved; any old file is unchanged. %2</source>
        <translation>无法保存“%1”，原有文件没有改动。%2</translation>
    </message>
    <message>
        <source>Save an&amp;yway</source>
        <translation>仍然保存(&amp;Y)</translation>
    </message>
    <message>
        <source>Saved as “%1”. What it cannot hold is still unsaved.</source>
        <translation>已保存为“%1”。这种格式存不下的内容仍未保存。</translation>
    </message>
    <message>
        <source>Saved in My games.</source>
        <translation>已保存到“我的对局”。</translation>
    </message>
    <message>
        <source>Not saved: that record is no longer on the board.</source>
        <translation>未保存：那份棋谱已不在棋盘上。</translation>
    </message>
    <message>
        <source>That folder is for My games. Choose another.</source>
        <translation>这个文件夹专门存放“我的对局”，请另选一个。</translation>
    </message>
    <message>
        <source>It is open in a tab. Close that first, or choose another name.</source>
        <translation>它正在某个标签页中打开。请先关闭那个标签页，或换个文件名。</translation>
    </message>
</context>
<context>
    <name>wuzi::SaveResult</name>
    <message>
        <source>Some moves or text of this file could not be read, and would be lost.</source>
        <translation>这个文件有部分着法或文字没能读出，保存后就会丢失。</translation>
    </message>
    <message>
        <source>The other games of this file would be lost.</source>
        <translation>保存后，这个文件里的其他对局就会丢失。</translation>
    </message>
    <message>
        <source>A .%1 file cannot hold, and so drops: %2.</source>
        <translation>.%1 文件存不下这些内容，将会略去：%2。</translation>
    </message>
    <message>
        <source>The name must end in %1.</source>
        <translation>文件名必须以 %1 结尾。</translation>
    </message>
    <message>
        <source>The rest of this file would be lost. Choose another name.</source>
        <translation>这样会丢失文件里的其余内容。请换一个文件名。</translation>
    </message>
    <message>
        <source>A .%1 file holds one game, so only this one is written.</source>
        <translation>.%1 文件只能存一局棋，所以只写入当前这一局。</translation>
    </message>
    <message>
        <source>Another program or tab has changed this file. If you save over it, those changes are lost.</source>
        <translation>其他程序或标签页改动过这个文件。如果覆盖保存，那些改动会丢失。</translation>
    </message>
</context>
<context>
    <name>wuzi::ScoreSheet</name>
    <message>
        <source>The offers need a closing bracket.</source>
        <translation>打点后面缺少右括号。</translation>
    </message>
    <message>
        <source>“%1” is not the number of this move. Write a declared number as =%1.</source>
        <translation>“%1”不是这一手的手数。打点数量请写成 =%1。</translation>
    </message>
    <message>
        <source>“%1” cannot be read here, after move %2.</source>
        <translation>第 %2 手之后的“%1”无法识别。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 手：%2</translation>
    </message>
    <message>
        <source>%1 does not allow move %2 there.</source>
        <translation>按%1，第 %2 手不能下在那里。</translation>
    </message>
    <message>
        <source>Choose the opening rule that has the step after move %1.</source>
        <translation>第 %1 手之后有交换或打点，请先选择相应的开局规则。</translation>
    </message>
    <message>
        <source>%1 does not allow these offers after move %2: with the one that was kept there are too many, two are symmetric, or none are due.</source>
        <translation>按%1，第 %2 手之后不能这样打点：连同保留的那个数量太多、有同型，或此时不该打点。</translation>
    </message>
    <message>
        <source>%1 has no such swap or number after move %2.</source>
        <translation>按%1，第 %2 手之后不能这样交换或叫打点数。</translation>
    </message>
    <message>
        <source>A score sheet can have up to %L1 characters.</source>
        <translation>记录纸最多可写 %L1 个字符。</translation>
    </message>
</context>
<context>
    <name>wuzi::ScoreSheetDialog</name>
    <message>
        <source>Score sheet</source>
        <translation>记录纸</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>Openin&amp;g rule:</source>
        <translation>开局规则(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>着法(&amp;M)：</translation>
    </message>
    <message>
        <source>Add as a &amp;variation</source>
        <translation>添加为变化(&amp;V)</translation>
    </message>
    <message>
        <source>Keeps the line as it was, and branches off at the first move, swap or offer that differs</source>
        <translation>保留原来的下法，从第一个不同的着法、交换或打点处分出变化</translation>
    </message>
    <message>
        <source>Throw away what you have typed?</source>
        <translation>要放弃已录入的内容吗？</translation>
    </message>
    <message>
        <source>&amp;Go on typing</source>
        <translation>继续录入(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Throw it away</source>
        <translation>放弃(&amp;T)</translation>
    </message>
    <message>
        <source>%1 cannot be played under this rule, or on this board.</source>
        <translation>%1不能用于这种规则或这种棋盘。</translation>
    </message>
    <message>
        <source>%1 makes five, but the result says otherwise.</source>
        <translation>%1已成五，与所填的结果不符。</translation>
    </message>
    <message>
        <source>Moves: %1.</source>
        <translation>共 %1 手。</translation>
    </message>
    <message>
        <source>As in: h8 h9 h6 swap i10 =2 (i7 i6) i6 i9! · “=2” declares two, and brackets hold the offers. Black and White are the colours after any swaps. Ctrl+Enter finishes.</source>
        <translation>例如：h8 h9 h6 交换 i10 2打 (i7 i6) i6 i9! · 括号里是打点。黑方、白方按交换之后填写。按 Ctrl+Enter 完成。</translation>
    </message>
</context>
<context>
    <name>wuzi::ScoreSheetTool</name>
    <message>
        <source>This line sets up stones after its start, or has a move out of turn, so a score sheet cannot hold it.</source>
        <translation>这个变化中途有摆子，或有一方连下两手，无法写成记录纸。</translation>
    </message>
    <message>
        <source>changing the score sheet</source>
        <translation>修改记录纸</translation>
    </message>
    <message>
        <source>adding a game</source>
        <translation>添加对局</translation>
    </message>
    <message>
        <source>It is game %L1 of this file, which is not saved yet.</source>
        <translation>已添加为本文件的第 %L1 局，文件尚未保存。</translation>
    </message>
    <message>
        <source>%1 (needs Renju, in Game details)</source>
        <translation>%1（需在对局信息中选连珠）</translation>
    </message>
    <message>
        <source>stating the opening rule</source>
        <translation>指定开局规则</translation>
    </message>
    <message>
        <source>%1 does not allow the first stones of this line.</source>
        <translation>这个变化的前几手不符合%1。</translation>
    </message>
    <message>
        <source>%1 has no step left in this position. Go back to one of the first stones that it allows.</source>
        <translation>在这个局面，%1的开局步骤已经结束。请退回到符合规则的前几手。</translation>
    </message>
    <message>
        <source>Choose the opening rule of this record.</source>
        <translation>请选择这份棋谱的开局规则。</translation>
    </message>
    <message>
        <source>judging a move</source>
        <translation>标注着法</translation>
    </message>
    <message>
        <source>The move has no mark.</source>
        <translation>已去掉这手棋的标注。</translation>
    </message>
    <message>
        <source>The move is marked “%1”.</source>
        <translation>这手棋已标为“%1”。</translation>
    </message>
    <message>
        <source>Moves that lost their review with this change: %L1. Undo brings it back.</source>
        <translation>此次修改使 %L1 手棋的复盘结果失效。撤销即可恢复。</translation>
    </message>
</context>
<context>
    <name>wuzi::ScreenGame</name>
    <message>
        <source>The terminal is too small: the board needs %1 columns and %2 rows.</source>
        <translation>终端窗口太小：棋盘需要 %1 列、%2 行。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Arrows and Enter place a stone, or type a point such as h8.</source>
        <translation>用方向键和回车键落子，或输入坐标（如 h8）。</translation>
    </message>
    <message>
        <source>Ctrl+Z undo, Ctrl+Y redo, F2 hint, Ctrl+N new game, Ctrl+C quit.</source>
        <translation>Ctrl+Z 悔棋，Ctrl+Y 恢复，F2 提示，Ctrl+N 新对局，Ctrl+C 退出。</translation>
    </message>
</context>
<context>
    <name>wuzi::SetUp</name>
    <message>
        <source>Black stones: choose a point to place one, and again to remove it.</source>
        <translation>摆黑子：点空位摆上，再点一次则拿掉。</translation>
    </message>
    <message>
        <source>White stones: choose a point to place one, and again to remove it.</source>
        <translation>摆白子：点空位摆上，再点一次则拿掉。</translation>
    </message>
    <message>
        <source>Choose a stone to remove it.</source>
        <translation>点一颗棋子，把它拿掉。</translation>
    </message>
    <message>
        <source>The game is already over in this position.</source>
        <translation>这个局面已经下完了。</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>摆棋</translation>
    </message>
</context>
<context>
    <name>wuzi::SetUpPanel</name>
    <message>
        <source>&amp;Black stones</source>
        <translation>摆黑子(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;White stones</source>
        <translation>摆白子(&amp;W)</translation>
    </message>
    <message>
        <source>Er&amp;ase</source>
        <translation>拿掉棋子(&amp;A)</translation>
    </message>
    <message>
        <source>Blac&amp;k to move</source>
        <translation>轮到黑棋(&amp;K)</translation>
    </message>
    <message>
        <source>Whi&amp;te to move</source>
        <translation>轮到白棋(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Clear the board</source>
        <translation>清空棋盘(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play from here…</source>
        <translation>从这里开始对局(&amp;P)…</translation>
    </message>
    <message>
        <source>A&amp;nalyse from here</source>
        <translation>从这里开始分析(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel, and g&amp;o back</source>
        <translation>取消并返回(&amp;O)</translation>
    </message>
</context>
<context>
    <name>wuzi::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言 / Language</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Lines to show</source>
        <translation>显示几条变化</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Table size, in MiB</source>
        <translation>置换表大小（MiB）</translation>
    </message>
    <message>
        <source>Seconds a position, in the tools</source>
        <translation>拆棋时每个局面的秒数</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>The engine</source>
        <translation>引擎</translation>
    </message>
</context>
<context>
    <name>wuzi::ShapeWording</name>
    <message>
        <source>Five in a row</source>
        <translation>五子连珠</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>Double-four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>Renju foul traps</source>
        <translation>连珠抓禁</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Double-three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>冲四</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>Quiet threat</source>
        <translation>做杀</translation>
    </message>
    <message>
        <source>Two open twos</source>
        <translation>双活二</translation>
    </message>
    <message>
        <source>Chain of fours</source>
        <translation>连续冲四</translation>
    </message>
    <message>
        <source>Chain of threats</source>
        <translation>连续进攻</translation>
    </message>
    <message>
        <source>Winning the race</source>
        <translation>抢先取胜</translation>
    </message>
    <message>
        <source>Saving your fours</source>
        <translation>保留冲四</translation>
    </message>
    <message>
        <source>Blocking a four</source>
        <translation>挡冲四</translation>
    </message>
    <message>
        <source>Blocking a three</source>
        <translation>挡活三</translation>
    </message>
    <message>
        <source>Blocking a split three</source>
        <translation>挡跳三</translation>
    </message>
    <message>
        <source>Which end to block</source>
        <translation>挡哪一边</translation>
    </message>
    <message>
        <source>Counter-four</source>
        <translation>反四</translation>
    </message>
    <message>
        <source>Taking the initiative</source>
        <translation>抢先手</translation>
    </message>
    <message>
        <source>Stopping a double-three</source>
        <translation>防三三</translation>
    </message>
    <message>
        <source>Stopping a four-three</source>
        <translation>防四三</translation>
    </message>
    <message>
        <source>Breaking a chain</source>
        <translation>防连续进攻</translation>
    </message>
    <message>
        <source>Forbidden points</source>
        <translation>禁手点</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>a double-four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>a foul trap</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>a four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>a double-three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>a quiet threat</source>
        <translation>做杀棋形</translation>
    </message>
    <message>
        <source>two open twos</source>
        <translation>两个活二</translation>
    </message>
    <message>
        <source>a chain of fours</source>
        <translation>连续冲四</translation>
    </message>
    <message>
        <source>a chain of threats</source>
        <translation>连续进攻</translation>
    </message>
    <message>
        <source>a closed two</source>
        <translation>眠二</translation>
    </message>
    <message>
        <source>an open two</source>
        <translation>活二</translation>
    </message>
    <message>
        <source>a closed three</source>
        <translation>眠三</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>冲四</translation>
    </message>
    <message>
        <source>an open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五连</translation>
    </message>
    <message>
        <source>Only one of the two fours can be blocked.</source>
        <translation>两个四只能挡住一个。</translation>
    </message>
    <message>
        <source>The four must be blocked, which leaves the three free.</source>
        <translation>冲四必须挡，活三就顾不上了。</translation>
    </message>
    <message>
        <source>Only one of the two threes can be blocked.</source>
        <translation>两个活三只能挡住一个。</translation>
    </message>
    <message>
        <source>Black may not block it: that point is forbidden.</source>
        <translation>黑棋挡不了：那里是禁手点。</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1停一手。</translation>
    </message>
    <message>
        <source>%1 blocks %2, and makes %3.</source>
        <translation>%1挡住%2，同时形成%3。</translation>
    </message>
    <message>
        <source>%1 blocks %2.</source>
        <translation>%1挡住%2。</translation>
    </message>
    <message>
        <source>%1 plays %2, but the threat is still there.</source>
        <translation>%1下在 %2，但威胁还在。</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1下在 %2。</translation>
    </message>
    <message>
        <source>%1 makes %2.</source>
        <translation>%1形成%2。</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>%1 makes five in a row, and wins!</source>
        <translation>%1连成五子，赢了！</translation>
    </message>
</context>
<context>
    <name>wuzi::ShapesPage</name>
    <message>
        <source>Twos and threes</source>
        <translation>二与三</translation>
    </message>
    <message>
        <source>Every five grows from these. A shape counts across, down or on a diagonal, and only where there is room for five.</source>
        <translation>五连都是从二和三长出来的。横、竖、斜都算，但这条线上要有连成五子的空间。</translation>
    </message>
    <message>
        <source>Open two</source>
        <translation>活二</translation>
    </message>
    <message>
        <source>One more stone makes an open three. Collect these early in the game.</source>
        <translation>再下一子就是活三。开局时多做活二。</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>A or B makes an open four. Block it now, unless you have a four to play.</source>
        <translation>再下 A 或 B 就是活四。除非自己能冲四，否则马上要挡。</translation>
    </message>
    <message>
        <source>Split three</source>
        <translation>跳三</translation>
    </message>
    <message>
        <source>An open three with a gap, at A. Block it in the gap or at either end.</source>
        <translation>中间空着 A 点的活三。挡中间或挡任意一头都行。</translation>
    </message>
    <message>
        <source>Closed three</source>
        <translation>眠三</translation>
    </message>
    <message>
        <source>It can become a four, but not an open four. It is no threat yet, so save it for an attack.</source>
        <translation>只能冲四，成不了活四。对方不必马上挡，留着进攻时再用。</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>四</translation>
    </message>
    <message>
        <source>A four is one stone away from five. Block it at once, unless you can make five yourself.</source>
        <translation>四离五连只差一子。除非自己能成五，否则必须马上挡。</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>冲四</translation>
    </message>
    <message>
        <source>Only A makes five, so White must block there.</source>
        <translation>只有 A 点能成五，白棋必须挡在这里。</translation>
    </message>
    <message>
        <source>Split four</source>
        <translation>跳冲四</translation>
    </message>
    <message>
        <source>A four with a gap, at A. It is just as urgent, and easier to miss.</source>
        <translation>中间空着 A 点的冲四。同样紧急，却更容易看漏。</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>Both A and B make five, and White can block only one.</source>
        <translation>A、B 两点都能成五，白棋只挡得住一头。</translation>
    </message>
    <message>
        <source>Two threats at once</source>
        <translation>双重威胁</translation>
    </message>
    <message>
        <source>This is how most games are won. In Renju, the four-three is the only one of these that Black may play.</source>
        <translation>多数对局都是这样分出胜负的。按连珠规则，这三种棋形里黑棋只能下四三。</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Move 1 makes a four and an open three. White blocks the four, and the three becomes an open four.</source>
        <translation>黑 1 同时形成冲四和活三。白棋挡了冲四，活三就变成活四。</translation>
    </message>
    <message>
        <source>Double-three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>Move 1 makes two open threes. Only a four of White’s own can gain time.</source>
        <translation>黑 1 同时形成两个活三，也叫双三。白棋只有冲四才能抢到先手。</translation>
    </message>
    <message>
        <source>Double-four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>Move 1 makes two fours, and White can block only one.</source>
        <translation>黑 1 同时形成两个四，也叫双四。白棋只挡得住一个。</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>攻与防</translation>
    </message>
    <message>
        <source>While every move of yours needs an answer, you have the initiative. Keep it, and your opponent has no time to attack.</source>
        <translation>每一手都让对方不得不应，就叫“先手”。保持先手，对方就没空进攻。</translation>
    </message>
    <message>
        <source>Win by fours (VCF)</source>
        <translation>连续冲四胜（VCF）</translation>
    </message>
    <message>
        <source>Every move is a four. Move 1 prepares the four-three at 3, and 5 is an open four.</source>
        <translation>每一手都是四。黑 1 先冲四，黑 3 成四三，黑 5 成活四。</translation>
    </message>
    <message>
        <source>Win by threats (VCT)</source>
        <translation>追胜（VCT）</translation>
    </message>
    <message>
        <source>Open threes force a reply too. The split three at 1 prepares the double-three at 3.</source>
        <translation>活三也是先手。黑 1 先跳三，黑 3 再成三三。</translation>
    </message>
    <message>
        <source>Quiet threat</source>
        <translation>做杀</translation>
    </message>
    <message>
        <source>Move 1 is neither a four nor an open three, yet it threatens a four-three at A.</source>
        <translation>黑 1 既不是冲四也不是活三，却准备在 A 点成四三。</translation>
    </message>
    <message>
        <source>Counter-four</source>
        <translation>反四</translation>
    </message>
    <message>
        <source>White blocks at 2 and makes a four. Black must answer at A, so White has time to stop the three.</source>
        <translation>白 2 挡冲四，同时自己成四。黑棋只好挡在 A 点，白棋就来得及防活三。</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>抓禁</translation>
    </message>
    <message>
        <source>In Renju, White wins with a four whose only block is forbidden to Black.</source>
        <translation>连珠规则下，白棋冲四，唯一的挡点正是黑棋的禁手点，白胜。</translation>
    </message>
    <message>
        <source>Split two</source>
        <translation>跳二</translation>
    </message>
    <message>
        <source>An open two with a gap. A stone at A makes an open three.</source>
        <translation>中间空一点的活二。下在 A 点就是活三。</translation>
    </message>
    <message>
        <source>Closed two</source>
        <translation>眠二</translation>
    </message>
    <message>
        <source>It is blocked at one end, so it can only become a closed three.</source>
        <translation>一头被堵住，再下一子也只是眠三。</translation>
    </message>
</context>
<context>
    <name>wuzi::SheetOutput</name>
    <message>
        <source>“%1” must end in .png, .svg or .pdf.</source>
        <translation>“%1”必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>棋图</translation>
    </message>
    <message>
        <source>A sheet of several pages can only be saved as PDF.</source>
        <translation>多页的内容只能保存为 PDF。</translation>
    </message>
    <message>
        <source>It was not finished.</source>
        <translation>没有完成。</translation>
    </message>
</context>
<context>
    <name>wuzi::SheetPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>wuzi::Shell</name>
    <message>
        <source>Wuzi</source>
        <translation>五子</translation>
    </message>
    <message>
        <source>%1[*] – Wuzi</source>
        <translation>%1[*] – 五子</translation>
    </message>
    <message>
        <source>That has to wait until the game with your friend is over.</source>
        <translation>等和朋友的这局下完才能用。</translation>
    </message>
</context>
<context>
    <name>wuzi::SolverTools</name>
    <message>
        <source>The moves that you tried on the way here were added too.</source>
        <translation>之前试下的几手也一并存入了。</translation>
    </message>
    <message>
        <source>Looking for a forced win…</source>
        <translation>正在算杀…</translation>
    </message>
    <message>
        <source>Looking for the threat…</source>
        <translation>正在算对方的杀…</translation>
    </message>
    <message>
        <source>Trying every defence…</source>
        <translation>正在逐个试防点…</translation>
    </message>
    <message>
        <source>No forced win for %1 was found in the time. There may still be one.</source>
        <translation>时间到了，还没算出%1的杀，但也可能有。</translation>
    </message>
    <message>
        <source>%1 has no win by fours.</source>
        <translation>%1没有连续冲四胜。</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1有杀：%2。</translation>
    </message>
    <message>
        <source>No threat by %1 was found in the time. There may still be one.</source>
        <translation>时间到了，还没算出%1的威胁，但也可能有。</translation>
    </message>
    <message>
        <source>%1 threatens to win %2.</source>
        <translation>如果不防，%1有杀：%2。</translation>
    </message>
    <message>
        <source>%1 holds</source>
        <translation>%1 防得住</translation>
    </message>
    <message>
        <source>%1 only delays</source>
        <translation>%1 只是拖延</translation>
    </message>
    <message>
        <source>%1 is not settled</source>
        <translation>%1 还没算清</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>算杀</translation>
    </message>
    <message>
        <source>There is no defence.</source>
        <translation>已无解。</translation>
    </message>
    <message>
        <source>Proving the position…</source>
        <translation>正在生成地毯谱…</translation>
    </message>
    <message>
        <source>No forced win was found for either side.</source>
        <translation>没有算出任何一方的必胜。</translation>
    </message>
    <message>
        <source>%1 has no win, and is lost by force.</source>
        <translation>%1没有胜法，而且已经必败。</translation>
    </message>
    <message>
        <source>%1: no quick loss</source>
        <translation>%1：不会速败</translation>
    </message>
    <message>
        <source>After %1, the full search finds no loss.</source>
        <translation>下 %1 之后，全面搜索没有发现必败。</translation>
    </message>
    <message>
        <source>After %1 there is no quick loss, but the game may be lost all the same.</source>
        <translation>下 %1 不会速败，但仍可能是必败。</translation>
    </message>
    <message>
        <source>What follows %1 is not settled.</source>
        <translation>%1 之后的变化还没算清。</translation>
    </message>
    <message>
        <source>Every move loses but a four at %1, which leaves the threat standing.</source>
        <translation>除了在 %1 冲四，其余都是必败；冲四之后威胁仍在。</translation>
    </message>
    <message>
        <source>Add the &amp;proof to the record</source>
        <translation>把地毯谱加入棋谱(&amp;P)</translation>
    </message>
    <message>
        <source>Its whole proof was stopped, or has more than %L1 moves.</source>
        <translation>地毯谱已停止生成，或超过了 %L1 手。</translation>
    </message>
    <message>
        <source>Moves in its whole proof: %L1.</source>
        <translation>地毯谱共 %L1 手。</translation>
    </message>
    <message>
        <source>The proof is in the record: any reply that it leaves out loses to fours.</source>
        <translation>地毯谱已加入棋谱：没有列出的应手都会被连续冲四取胜。</translation>
    </message>
    <message>
        <source>Writing out the proof…</source>
        <translation>正在生成地毯谱…</translation>
    </message>
    <message>
        <source>%1 wins %2. No win is shorter.</source>
        <translation>%1有杀：%2。没有更短的胜法。</translation>
    </message>
    <message>
        <source>adding a proof</source>
        <translation>添加证明</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 loses within %2</source>
        <translation>%1：%2 步内负</translation>
    </message>
    <message>
        <source>%1 threatens no win with fours and threes. A quieter one is not ruled out.</source>
        <translation>%1暂时没有靠冲四、活三连攻的杀，但不排除做棋取胜。</translation>
    </message>
    <message>
        <source>That proof goes another way, and takes up to %1.</source>
        <translation>这份证明走的是另一条路，最多需要 %1 步。</translation>
    </message>
</context>
<context>
    <name>wuzi::SourcesDialog</name>
    <message>
        <source>Sources of findings</source>
        <translation>分析结果的来源</translation>
    </message>
    <message>
        <source>findings: %L1</source>
        <translation>%L1 条分析结果</translation>
    </message>
    <message>
        <source>of which proofs: %L1</source>
        <translation>其中 %L1 条是证明</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Nothing has been analysed or imported yet.</source>
        <translation>还没有分析过局面，也没有导入过数据库。</translation>
    </message>
    <message>
        <source>Each engine and each imported database has a column of its own in Analyse.</source>
        <translation>在“分析”里，每个引擎和每个导入的数据库各占一列。</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>wuzi::StarRow</name>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 颗星，共 3 颗</translation>
    </message>
</context>
<context>
    <name>wuzi::StepWording</name>
    <message>
        <source>The record does not follow its opening rule here, so this stone is not judged.</source>
        <translation>棋谱在这里不符合所注明的开局规则，所以不评判这手棋。</translation>
    </message>
    <message>
        <source>This stone is not judged until the record names its opening rule, or says that the opening was free.</source>
        <translation>棋谱注明开局规则（或注明是自由开局）之后，才会评判这手棋。</translation>
    </message>
    <message>
        <source>This step of the opening has not been reviewed yet.</source>
        <translation>开局的这一步还没有复盘。</translation>
    </message>
    <message>
        <source>The record lacks the offers or the choices before this stone, so it is not judged.</source>
        <translation>棋谱没有记下这手棋之前的打点或交换，所以不作评判。</translation>
    </message>
    <message>
        <source>%1: %2 is worth %3 under the opening rule.</source>
        <comment>a player, what they did, and their chance</comment>
        <translation>%1：%2，按开局规则胜率为 %3。</translation>
    </message>
    <message>
        <source>Black’s chances with the fifth moves offered: %1.</source>
        <translation>各打点的黑棋胜率：%1。</translation>
    </message>
    <message>
        <source>Black’s best fifth moves: %1.</source>
        <translation>黑方最好的打点：%1。</translation>
    </message>
    <message>
        <source>Better was %1, at %2.</source>
        <translation>不如%1，胜率 %2。</translation>
    </message>
    <message>
        <source>That is an inaccuracy.</source>
        <translation>这是缓手。</translation>
    </message>
    <message>
        <source>That is a mistake.</source>
        <translation>这是失误。</translation>
    </message>
    <message>
        <source>That is a blunder.</source>
        <translation>这是恶手。</translation>
    </message>
    <message>
        <source>The player who ended with Black</source>
        <translation>最终执黑的一方</translation>
    </message>
    <message>
        <source>The player who ended with White</source>
        <translation>最终执白的一方</translation>
    </message>
    <message>
        <source>taking Black</source>
        <translation>选择执黑</translation>
    </message>
    <message>
        <source>taking White</source>
        <translation>选择执白</translation>
    </message>
    <message>
        <source>choosing to offer ten</source>
        <translation>选择十打</translation>
    </message>
    <message>
        <source>adding two stones</source>
        <translation>再摆两子</translation>
    </message>
    <message>
        <source>declaring %1</source>
        <translation>叫 %1 打</translation>
    </message>
    <message>
        <source>offering %1</source>
        <translation>打点 %1</translation>
    </message>
    <message>
        <source>keeping %1</source>
        <translation>留 %1</translation>
    </message>
    <message>
        <source>playing %1</source>
        <translation>下 %1</translation>
    </message>
    <message>
        <source>Under the opening rule, this stone is not judged by itself.</source>
        <translation>按开局规则，这一子不单独评判。</translation>
    </message>
</context>
<context>
    <name>wuzi::StudyCommands</name>
    <message>
        <source>You are going through it together.</source>
        <translation>你们正在一起摆棋。</translation>
    </message>
    <message>
        <source>You are no longer going through it together.</source>
        <translation>摆棋结束了。</translation>
    </message>
    <message>
        <source>Commands: a point, mark POINT, back, next, first, last, say TEXT, stop, quit.</source>
        <translation>命令：坐标、标记 mark（后接坐标）、上一手 back、下一手 next、开头 first、最后 last、说 say（后接要说的话）、停止 stop、退出 quit。</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>起始局面。</translation>
    </message>
    <message>
        <source>Move %1: %2.</source>
        <translation>第 %1 手：%2。</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>标记：%1。</translation>
    </message>
    <message>
        <source>You can go through a game together once it is over, while your friend is connected.</source>
        <translation>对局结束后，趁朋友还连着，就可以一起摆棋。</translation>
    </message>
    <message>
        <source>Name a point of the board, as in: mark h8</source>
        <translation>请写出棋盘上的一个点，例如：标记 h8</translation>
    </message>
</context>
<context>
    <name>wuzi::StudyWording</name>
    <message>
        <source>%1’s open three at %2</source>
        <translation>%1 %2 的活三</translation>
    </message>
    <message>
        <source>%1’s four at %2</source>
        <translation>%1 %2 的冲四</translation>
    </message>
    <message>
        <source>%1’s open four at %2</source>
        <translation>%1 %2 的活四</translation>
    </message>
    <message>
        <source>at once, with five at %1</source>
        <translation>下 %1 直接成五</translation>
    </message>
    <message>
        <source>by fours in %1, starting at %2</source>
        <translation>从 %2 起连续冲四，%1 步胜</translation>
    </message>
    <message>
        <source>by threats in %1, starting at %2</source>
        <translation>从 %2 起连攻，%1 步胜</translation>
    </message>
    <message>
        <source>by force in %1, starting at %2</source>
        <translation>从 %2 入手，%1 步内取胜</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>可行</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>缓手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>恶手</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>漏杀</translation>
    </message>
    <message>
        <source>This still wins, but %1 was quicker.</source>
        <translation>仍是必胜，不过 %1 更快。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Accuracy: Black %1, White %2.</source>
        <translation>准确率：黑棋 %1，白棋 %2。</translation>
    </message>
    <message>
        <source>The game turned at move %1.</source>
        <translation>第 %1 手是转折点。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The review ends before move %1: %2</source>
        <translation>复盘只到第 %1 手之前：%2</translation>
    </message>
    <message>
        <source>There was no defence left.</source>
        <translation>此时已无解。</translation>
    </message>
    <message>
        <source>Opening stone</source>
        <translation>开局摆子</translation>
    </message>
    <message>
        <source>The game was as good as lost already.</source>
        <translation>此前已是败势。</translation>
    </message>
    <message>
        <source>This keeps a clear lead, but %1 was a forced win.</source>
        <translation>仍然明显占优，但下 %1 是必胜。</translation>
    </message>
    <message>
        <source>The biggest slip was move %1</source>
        <translation>最大的失误在第 %1 手</translation>
    </message>
    <message>
        <source>An even game, with no mistakes</source>
        <translation>势均力敌，没有失误</translation>
    </message>
    <message>
        <source>%1 fell behind little by little</source>
        <translation>%1是一点点落后的</translation>
    </message>
    <message>
        <source>The game turned at move %1</source>
        <translation>转折点在第 %1 手</translation>
    </message>
    <message>
        <source>%1 lost at move %2</source>
        <translation>%1输在第 %2 手</translation>
    </message>
    <message>
        <source>You lost at move %1</source>
        <translation>你输在第 %1 手</translation>
    </message>
    <message>
        <source>Move %1 gave you the game</source>
        <translation>对手的第 %1 手让你赢下了这局</translation>
    </message>
    <message>
        <source>Estimates by %1, proofs by Wuzi.</source>
        <translation>评分来自 %1，必胜由内置求解器证明。</translation>
    </message>
    <message>
        <source>You stood better when the game ended</source>
        <translation>对局结束时，其实是你占优</translation>
    </message>
    <message>
        <source>%1 stood better when the game ended</source>
        <translation>对局结束时，其实是%1占优</translation>
    </message>
    <message>
        <source>%1 is behind, with no clear mistake</source>
        <translation>%1暂时落后，但没有明显的失误</translation>
    </message>
    <message>
        <source>Estimates by %1; proofs and the opening by Wuzi.</source>
        <translation>胜率由 %1 估算；证明和开局部分由五子完成。</translation>
    </message>
    <message>
        <source>The chances fall here, but a longer search did not confirm a mistake.</source>
        <translation>胜率在这里下降了，但更深入的计算没能确认这是失误。</translation>
    </message>
    <message>
        <source>%1 wins within %2</source>
        <translation>%1 %2 步内胜</translation>
    </message>
</context>
<context>
    <name>wuzi::TabStrip</name>
    <message>
        <source>“%1” stays open, because its edits cannot be backed up. Save or discard them first.</source>
        <translation>“%1”的修改无法暂存，所以没有关闭。请先保存或放弃修改。</translation>
    </message>
    <message>
        <source>Browse: new moves are only tried.</source>
        <translation>浏览模式：新着法只是试下。</translation>
    </message>
    <message>
        <source>Record: new moves are added.</source>
        <translation>录谱模式：新着法会记入棋谱。</translation>
    </message>
    <message>
        <source>Open records</source>
        <translation>已打开的棋谱</translation>
    </message>
    <message>
        <source>Record</source>
        <comment>a switch: new moves are added</comment>
        <translation>录谱</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
</context>
<context>
    <name>wuzi::Table</name>
    <message>
        <source>It made an illegal move: %1</source>
        <translation>引擎的着法不合规则：%1</translation>
    </message>
</context>
<context>
    <name>wuzi::Tabs</name>
    <message>
        <source>This game is open in another window, so this is a copy of it.</source>
        <translation>这局棋已在另一个窗口中打开，这里显示的是副本。</translation>
    </message>
    <message>
        <source>Another window has unsaved edits to this file, which are not shown here.</source>
        <translation>另一个窗口对这个文件有未保存的修改，这里看不到。</translation>
    </message>
    <message>
        <source>It no longer exists, or it is open in another window.</source>
        <translation>它已不存在，或正在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, so it has been read again.</source>
        <translation>其他程序改动过“%1”，已重新读取。</translation>
    </message>
    <message>
        <source>Another program has changed the file. This tab is used as it was, and you can save it to keep its moves.</source>
        <translation>其他程序更改了该文件。此标签页仍按原样使用，你可以保存它以保留其中的着法。</translation>
    </message>
    <message>
        <source>It has been cut short.</source>
        <translation>文件被截断了。</translation>
    </message>
</context>
<context>
    <name>wuzi::TermsPicker</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>With fouls</source>
        <translation>有禁手</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>比赛规则</translation>
    </message>
    <message>
        <source>Gomoku club</source>
        <translation>五子棋比赛</translation>
    </message>
    <message>
        <source>Renju club</source>
        <translation>连珠比赛</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Custom rules: %1</source>
        <translation>自定义规则：%1</translation>
    </message>
    <message>
        <source>Custom clock: %1</source>
        <translation>自定义用时：%1</translation>
    </message>
</context>
<context>
    <name>wuzi::TextFinder</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Words in a comment or a label</source>
        <translation>注释或标注里的文字</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>第 %L1 局</translation>
    </message>
    <message>
        <source>Found: %L1. Enter goes to each in turn.</source>
        <translation>找到 %L1 处。按 Enter 逐个查看。</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>没有找到。</translation>
    </message>
    <message>
        <source>These are the first %L1. Enter goes to each in turn.</source>
        <translation>只列出前 %L1 处。按 Enter 逐个查看。</translation>
    </message>
</context>
<context>
    <name>wuzi::ThreatOverlay</name>
    <message>
        <source>Threes and fours are no longer marked.</source>
        <translation>不再标出活三和冲四。</translation>
    </message>
    <message>
        <source>%1 makes five here</source>
        <translation>%1下在这里成五</translation>
    </message>
    <message>
        <source>%1 makes an open four here</source>
        <translation>%1下在这里成活四</translation>
    </message>
    <message>
        <source>Open threes and fours are now marked.</source>
        <translation>已标出活三和冲四。</translation>
    </message>
    <message>
        <source>Watch out! %1 has %2.</source>
        <translation>小心！%1有%2。</translation>
    </message>
    <message>
        <source>You both have an open three, and you go first. Make an open four!</source>
        <translation>双方都有活三，可是轮到你先下。快做活四！</translation>
    </message>
    <message>
        <source>You can make five!</source>
        <translation>你可以连成五子啦！</translation>
    </message>
</context>
<context>
    <name>wuzi::TogetherMode</name>
    <message>
        <source>Invite a friend &amp;to this position…</source>
        <translation>邀请朋友来看这个局面(&amp;T)…</translation>
    </message>
    <message>
        <source>%1 has stopped. What you tried and marked is kept in Games.</source>
        <translation>%1结束了摆棋。摆过的变化和标记都保存在“棋谱”里。</translation>
    </message>
    <message>
        <source>%1 wants to show you something.</source>
        <translation>%1想摆棋给你看。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>%1 does not see this tab.</source>
        <translation>%1看不到这个标签页。</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>回去一起看</translation>
    </message>
    <message>
        <source>You share this board with %1.</source>
        <translation>你和%1共用这个棋盘。</translation>
    </message>
    <message>
        <source>Loo&amp;k</source>
        <translation>去看看(&amp;K)</translation>
    </message>
    <message>
        <source>On a shared board, every move is kept.</source>
        <translation>共用棋盘时，每一手都会保留。</translation>
    </message>
</context>
<context>
    <name>wuzi::Tool</name>
    <message>
        <source>%1. Forbidden: %2</source>
        <translation>%1。禁手点：%2</translation>
    </message>
    <message>
        <source>Says who has won a position, and which points are forbidden.</source>
        <translation>判定局面的胜负，并列出禁手点。</translation>
    </message>
    <message>
        <source>The result and the forbidden points of a position</source>
        <translation>判定局面的胜负和禁手点</translation>
    </message>
    <message>
        <source>Gomoku and Renju in the terminal. Each command has its own --help.</source>
        <translation>终端里的五子棋与连珠。每条命令都有各自的 --help。</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>One of the commands above.</source>
        <translation>上面列出的命令之一。</translation>
    </message>
    <message>
        <source>The first argument must be a command: %1.</source>
        <translation>第一个参数必须是命令：%1。</translation>
    </message>
    <message>
        <source>Print one JSON object per line.</source>
        <translation>每行输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>POSITION</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Moves such as h8i9j9. Without it, each line of standard input is a position.</source>
        <translation>着法序列，如 h8i9j9。省略时，标准输入的每一行是一个局面。</translation>
    </message>
    <message>
        <source>Line %1: </source>
        <translation>第 %1 行：</translation>
    </message>
    <message>
        <source>IN</source>
        <translation>输入文件</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>输出文件</translation>
    </message>
    <message>
        <source>A .%1 file cannot hold, and so drops: %2.</source>
        <translation>.%1 文件存不下这些内容，将会略去：%2。</translation>
    </message>
    <message>
        <source>%1 was not written: %2</source>
        <translation>没有写入 %1：%2</translation>
    </message>
    <message>
        <source>Black: %1</source>
        <translation>黑方：%1</translation>
    </message>
    <message>
        <source>White: %1</source>
        <translation>白方：%1</translation>
    </message>
    <message>
        <source>Moves: %L1</source>
        <translation>手数：%L1</translation>
    </message>
    <message>
        <source>Lists the games in a record file.</source>
        <translation>列出棋谱文件里的对局。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The games in a record file</source>
        <translation>列出棋谱文件里的对局</translation>
    </message>
    <message>
        <source>A record file in another format</source>
        <translation>转换棋谱文件的格式</translation>
    </message>
    <message>
        <source>Play a game in the terminal</source>
        <translation>在终端里下棋</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Some text is not valid %1. Name another encoding with --encoding.</source>
        <translation>有些文字不是有效的 %1 编码。请用 --encoding 指定其他编码。</translation>
    </message>
    <message>
        <source>The file does not state its board size. Give it with --size.</source>
        <translation>文件没有标明棋盘路数。请用 --size 指定。</translation>
    </message>
    <message>
        <source>Measures the engine&apos;s speed on a fixed set of positions, with one thread.</source>
        <translation>用单线程在一组固定局面上测量引擎速度。</translation>
    </message>
    <message>
        <source>How deep to search each position (default %1).</source>
        <translation>每个局面的搜索深度（默认 %1）。</translation>
    </message>
    <message>
        <source>Nodes: %1
Nodes per second: %2
Signature: %3</source>
        <translation>节点数：%1
每秒节点数：%2
校验值：%3</translation>
    </message>
    <message>
        <source>A proven win or loss, with its line</source>
        <translation>算出必胜或必败及其变化</translation>
    </message>
    <message>
        <source>The speed of the engine</source>
        <translation>引擎的速度</translation>
    </message>
    <message>
        <source>No forced win was found for either side.</source>
        <translation>没有算出任何一方的必胜。</translation>
    </message>
    <message>
        <source>%1 has no win by fours.</source>
        <translation>%1没有连续冲四胜。</translation>
    </message>
    <message>
        <source>No win by fours was found in the time allowed.</source>
        <translation>在限定时间内没有算出连续冲四胜。</translation>
    </message>
    <message>
        <source>Looks for a proven win or loss for the side to move.</source>
        <translation>为轮到的一方计算必胜或必败。</translation>
    </message>
    <message>
        <source>Look only for a win by continuous fours.</source>
        <translation>只计算连续冲四胜。</translation>
    </message>
    <message>
        <source>The most time for each position (default 10).</source>
        <translation>每个局面最多用时（默认 10）。</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>A verdict on each move of a game</source>
        <translation>逐手点评一盘棋</translation>
    </message>
    <message>
        <source>Judges each move of a game&apos;s main line, and explains the mistakes.</source>
        <translation>逐手点评棋谱的主线，并解释失误。</translation>
    </message>
    <message>
        <source>This is the first of %L1 games; --game picks another.</source>
        <translation>这是 %L1 局中的第一局，可用 --game 选择其他对局。</translation>
    </message>
    <message>
        <source>The game has no moves to review.</source>
        <translation>这局棋没有可复盘的着法。</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds above 0, such as 2.5.</source>
        <translation>--%1 需要一个大于 0 的秒数，例如 2.5。</translation>
    </message>
    <message>
        <source>Games between engines, and their Elo</source>
        <translation>引擎对战并计算 Elo</translation>
    </message>
    <message>
        <source>--engine takes a program, or computer:LEVEL with a level from 1 to 8.</source>
        <translation>--engine 需要一个程序，或 computer:难度（1 到 8）。</translation>
    </message>
    <message>
        <source>%1: opening %2 cannot be played on with this rule and board.</source>
        <translation>%1：第 %2 个开局在这种规则和棋盘下无法继续。</translation>
    </message>
    <message>
        <source>--sprt takes two rising Elo differences, such as 0,10, and two engines.</source>
        <translation>--sprt 需要从小到大的两个 Elo 差（如 0,10），并且只能有两个引擎。</translation>
    </message>
    <message>
        <source>Give --engine from 2 to %1 times.</source>
        <translation>--engine 需要给出 2 到 %1 次。</translation>
    </message>
    <message>
        <source>The SPRT is not decided (LLR %1).</source>
        <translation>SPRT 尚无结论（LLR %1）。</translation>
    </message>
    <message>
        <source>The SPRT accepts %2 (LLR %1).</source>
        <translation>SPRT 接受 %2（LLR %1）。</translation>
    </message>
    <message>
        <source>Going on after the games already in the file: %1.</source>
        <translation>文件里已有 %1 局，从这里继续。</translation>
    </message>
    <message>
        <source>Plays a match of two engines, or a round robin of more.</source>
        <translation>让两个引擎对战，或让多个引擎打循环赛。</translation>
    </message>
    <message>
        <source>A Gomocup engine&apos;s file, or computer:LEVEL. Give it once for each.</source>
        <translation>Gomocup 引擎的文件，或 computer:难度。每个引擎给出一次。</translation>
    </message>
    <message>
        <source>ENGINE</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>How late a move may be (default: the time for a move, from 0.2 to 1).</source>
        <translation>每一手可以超时多久（默认等于每手用时，但在 0.2 到 1 之间）。</translation>
    </message>
    <message>
        <source>How long an engine may take to get ready (default 10).</source>
        <translation>引擎启动最多可用多久（默认 10）。</translation>
    </message>
    <message>
        <source>A file of openings, each played with both colours (default: balanced ones).</source>
        <translation>开局文件，每个开局双方各执黑一次（默认使用随机平衡开局）。</translation>
    </message>
    <message>
        <source>Where each game is written as it ends. A match that is there already goes on.</source>
        <translation>每局结束即写入这个文件；文件里已有这场对战时接着下。</translation>
    </message>
    <message>
        <source>Games to play at once (default 1).</source>
        <translation>同时进行的局数（默认 1）。</translation>
    </message>
    <message>
        <source>Stop once the first engine is shown to be nearer one of these Elo differences than the other.</source>
        <translation>一旦能判定第一个引擎更接近其中哪个 Elo 差就停止。</translation>
    </message>
    <message>
        <source>%1 is missing, or is not a program that can be run.</source>
        <translation>%1 不存在，或者不是可以运行的程序。</translation>
    </message>
    <message>
        <source>Games for each pairing (default 2, or as many as --sprt needs).</source>
        <translation>每组对手下多少局（默认 2 局；使用 --sprt 时下到得出结论为止）。</translation>
    </message>
    <message>
        <source>A file ending in %1.</source>
        <translation>%1 文件。</translation>
    </message>
    <message>
        <source>“%1” must end in %2.</source>
        <translation>“%1”必须以 %2 结尾。</translation>
    </message>
    <message>
        <source>Give either --time or --deep.</source>
        <translation>--time 和 --deep 只能选一个。</translation>
    </message>
    <message>
        <source>Search ten times as long.</source>
        <translation>把搜索量加到十倍。</translation>
    </message>
    <message>
        <source>Search each move for this time. The review may then differ from run to run.</source>
        <translation>每手按这个时间搜索。这样每次复盘的结果可能不同。</translation>
    </message>
    <message>
        <source>--proof needs one position, on the command line.</source>
        <translation>--proof 需要在命令行给出一个局面。</translation>
    </message>
    <message>
        <source>There is nothing to prove, so no proof is written.</source>
        <translation>没有可证明的胜负，未写入地毯谱。</translation>
    </message>
    <message>
        <source>Its earlier games know the engines by file name alone. They count correctly only if these are the same programs, in the same order.</source>
        <translation>文件中较早的对局只按文件名区分引擎。只有程序和顺序都与当时相同，比分才正确。</translation>
    </message>
    <message>
        <source>The last game in %1 was cut off, and is played again.</source>
        <translation>%1 的最后一局不完整，将重下这一局。</translation>
    </message>
    <message>
        <source>--%1 takes points that may be played, such as h9,i9.</source>
        <translation>--%1 后面应是可以落子的点，如 h9,i9。</translation>
    </message>
    <message>
        <source>--tree takes neither a position nor --balance.</source>
        <translation>--tree 不能和局面或 --balance 同用。</translation>
    </message>
    <message>
        <source>Finds the best distinct moves of a position, and keeps them in the database.</source>
        <translation>算出局面中最好的几个选点（对称的只算一个），并存入数据库。</translation>
    </message>
    <message>
        <source>How many moves, up to 20 (default 3).</source>
        <translation>算几个选点，最多 20 个（默认 3）。</translation>
    </message>
    <message>
        <source>The time for each position (default 5).</source>
        <translation>每个局面的用时（默认 5）。</translation>
    </message>
    <message>
        <source>How many threads to search on.</source>
        <translation>用几个线程计算。</translation>
    </message>
    <message>
        <source>The engine&apos;s memory, in MiB (default 128).</source>
        <translation>引擎可用的内存，单位 MiB（默认 128）。</translation>
    </message>
    <message>
        <source>A Gomocup engine to use in place of Wuzi&apos;s.</source>
        <translation>改用这个 Gomocup 引擎。</translation>
    </message>
    <message>
        <source>Search only these moves.</source>
        <translation>只算这些点。</translation>
    </message>
    <message>
        <source>POINTS</source>
        <translation>点位</translation>
    </message>
    <message>
        <source>Leave these moves out.</source>
        <translation>不算这些点。</translation>
    </message>
    <message>
        <source>Find the 1 or 2 moves that leave the game most level.</source>
        <translation>找出使局面最均衡的 1 手或 2 手棋。</translation>
    </message>
    <message>
        <source>Analyse every position of a record, leaves first. Run it again to go on.</source>
        <translation>从各分支末端起，分析棋谱中的每个局面。再次运行即可接着算。</translation>
    </message>
    <message>
        <source>Moves such as h8i9j9. Without it, the empty board.</source>
        <translation>着法，如 h8i9j9。不写则为空棋盘。</translation>
    </message>
    <message>
        <source>The database to use, in place of the one in your data folder.</source>
        <translation>改用这个数据库，不用数据文件夹里的那个。</translation>
    </message>
    <message>
        <source>--colour takes black or white, and needs --player.</source>
        <translation>--colour 后面应是 black 或 white，并须和 --player 同用。</translation>
    </message>
    <message>
        <source>--years takes a year or a range, such as 2024, 2015-2020 or 2015-.</source>
        <translation>--years 后面应是年份或范围，如 2024、2015-2020 或 2015-。</translation>
    </message>
    <message>
        <source>Shows what the database knows of each next move: findings, games and their results.</source>
        <translation>列出数据库中每个下一手的分析结果、对局数和胜负。</translation>
    </message>
    <message>
        <source>Only this player&apos;s games. Give the whole name.</source>
        <translation>只看这位棋手的对局，须写全名。</translation>
    </message>
    <message>
        <source>With --player: only those played as black, or as white.</source>
        <translation>和 --player 同用：只看执黑（black）或执白（white）的对局。</translation>
    </message>
    <message>
        <source>COLOUR</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Only the games of these years, such as 2015-2020.</source>
        <translation>只看这些年份的对局，如 2015-2020。</translation>
    </message>
    <message>
        <source>YEARS</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Only the games of this collection.</source>
        <translation>只看这个棋谱集的对局。</translation>
    </message>
    <message>
        <source>No one collection is called “%1”.</source>
        <translation>没有名为“%1”的棋谱集，或者不止一个。</translation>
    </message>
    <message>
        <source>Nothing is known of this position under %1.</source>
        <translation>数据库里没有这个局面的资料（%1）。</translation>
    </message>
    <message>
        <source>Adds games, or the findings of a Rapfi or Yixin-Board .db, to the database.</source>
        <translation>把对局，或 Rapfi、弈心界面 .db 文件里的分析结果导入数据库。</translation>
    </message>
    <message>
        <source>Record files, folders of them, or .db files.</source>
        <translation>棋谱文件、存放棋谱的文件夹，或 .db 文件。</translation>
    </message>
    <message>
        <source>Writes the database&apos;s findings for Rapfi and Yixin-Board.</source>
        <translation>导出数据库里的分析结果，供 Rapfi 和弈心界面使用。</translation>
    </message>
    <message>
        <source>Lists the collections of games in the database.</source>
        <translation>列出数据库里的棋谱集。</translation>
    </message>
    <message>
        <source>First take this one out of the database. Its files stay.</source>
        <translation>先把这个棋谱集移出数据库，原文件不动。</translation>
    </message>
    <message>
        <source>The best moves of a position, or of a whole record</source>
        <translation>分析一个局面或整份棋谱</translation>
    </message>
    <message>
        <source>What the database knows of a position</source>
        <translation>在数据库里查局面</translation>
    </message>
    <message>
        <source>Add games or findings to the database</source>
        <translation>把对局或分析结果导入数据库</translation>
    </message>
    <message>
        <source>The findings, for Rapfi and Yixin-Board</source>
        <translation>导出分析结果，供 Rapfi 和弈心界面使用</translation>
    </message>
    <message>
        <source>List or remove imported games</source>
        <translation>列出或移除已导入的棋谱集</translation>
    </message>
    <message>
        <source>%1 is on a board of %2×%2, and so cannot be merged with %3.</source>
        <translation>%1 的棋盘是 %2×%2，不能与 %3 合并。</translation>
    </message>
    <message>
        <source>Games that start from different positions stay apart. There are %L1.</source>
        <translation>起始局面不同的对局不会合并，共有 %L1 局。</translation>
    </message>
    <message>
        <source>Writes a record file in another format, and says what that format drops. Several files are merged into one.</source>
        <translation>把棋谱文件写成另一种格式，并说明该格式会丢掉什么。多个文件会合并成一个。</translation>
    </message>
    <message>
        <source>No player is called “%1”. Give the whole name.</source>
        <translation>没有名叫“%1”的棋手。请输入全名。</translation>
    </message>
    <message>
        <source>Games with --rule %1: %L2.</source>
        <translation>加上 --rule %1 有 %L2 局。</translation>
    </message>
    <message>
        <source>Keep what is proven in the database. --database implies this.</source>
        <translation>把证明的结果存入数据库。指定 --database 时也会存入。</translation>
    </message>
    <message>
        <source>Replace the file that is written, if it exists.</source>
        <translation>如果要写入的文件已存在，就覆盖它。</translation>
    </message>
    <message>
        <source>To replace it all the same, give --force.</source>
        <translation>如果仍要覆盖，请加上 --force。</translation>
    </message>
    <message>
        <source>Go by this engine or imported file, in place of Wuzi.</source>
        <translation>以这个引擎或导入的文件为准，而不用五子的结果。</translation>
    </message>
    <message>
        <source>No source is called “%1”.</source>
        <translation>没有名为“%1”的来源。</translation>
    </message>
    <message>
        <source>--%1 takes a date, such as 2024, 2024-06 or 2024-06-15.</source>
        <translation>--%1 需要一个日期，如 2024、2024-06 或 2024-06-15。</translation>
    </message>
    <message>
        <source>--result takes black, white, draw or none.</source>
        <translation>--result 只能是 black、white、draw 或 none。</translation>
    </message>
    <message>
        <source>--rating takes a number, such as 2200.</source>
        <translation>--rating 需要一个数字，如 2200。</translation>
    </message>
    <message>
        <source>Only the games against this player.</source>
        <translation>只看对手是这位棋手的对局。</translation>
    </message>
    <message>
        <source>Only the games from this date on, such as 2024-06.</source>
        <translation>只看从这个日期起的对局，如 2024-06。</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Only the games up to this date.</source>
        <translation>只看到这个日期为止的对局。</translation>
    </message>
    <message>
        <source>Only the games of events with this in their name.</source>
        <translation>只看赛事名称含有这些字的对局。</translation>
    </message>
    <message>
        <source>Only the games with this result: black, white, draw or none.</source>
        <translation>只看这种结果的对局：black、white、draw 或 none。</translation>
    </message>
    <message>
        <source>RESULT</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Only the games whose players&apos; mean rating is at least this.</source>
        <translation>只看双方平均等级分不低于此数的对局。</translation>
    </message>
    <message>
        <source>Only the games under this opening rule.</source>
        <translation>只看采用这种开局规则的对局。</translation>
    </message>
    <message>
        <source>“%1” fits several players, who all count. For only one, give one of these: %2</source>
        <translation>有几位棋手都叫“%1”，已全部计入。只看其中一位，请改用：%2</translation>
    </message>
    <message>
        <source>List or remove findings, by engine or file</source>
        <translation>按引擎或文件列出、移除分析结果</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>没有这个文件夹。</translation>
    </message>
    <message>
        <source>Give either --all or --game.</source>
        <translation>--all 和 --game 只能用一个。</translation>
    </message>
    <message>
        <source>--game takes numbers from 1, and ranges, such as 2,5-9.</source>
        <translation>--game 需要从 1 起的序号或范围，例如 2,5-9。</translation>
    </message>
    <message>
        <source>There is no game after number %1.</source>
        <translation>第 %1 局之后没有对局了。</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>Which games of a collection, such as 3 or 2,5-9 (default 1).</source>
        <translation>棋谱集中的哪几局，例如 3 或 2,5-9（默认 1）。</translation>
    </message>
    <message>
        <source>Review every game.</source>
        <translation>复盘每一局。</translation>
    </message>
    <message>
        <source>Write the games with their reviews to this .sgf file.</source>
        <translation>把对局连同复盘写入这个 .sgf 文件。</translation>
    </message>
    <message>
        <source>Lists the engines and imported files whose findings the database holds.</source>
        <translation>列出数据库中的分析结果来自哪些引擎和导入的文件。</translation>
    </message>
    <message>
        <source>First take this one&apos;s findings out of the database. Proofs stay.</source>
        <translation>先从数据库中移除这个来源的分析结果，证明会保留。</translation>
    </message>
    <message>
        <source>First forget all findings of the position and of its next moves, proofs too.</source>
        <translation>先清除该局面及其下一手的全部分析结果，包括证明。</translation>
    </message>
    <message>
        <source>With --forget: moves such as h8i9j9.</source>
        <translation>配合 --forget：着法，如 h8i9j9。</translation>
    </message>
    <message>
        <source>A position goes only with --forget.</source>
        <translation>局面只能和 --forget 一起使用。</translation>
    </message>
    <message>
        <source>of which proofs: %L1</source>
        <translation>其中 %L1 条是证明</translation>
    </message>
    <message>
        <source>Write only this source&apos;s findings and notes.</source>
        <translation>只写入这个来源的分析结果和注释。</translation>
    </message>
    <message>
        <source>“%1” is one of the files to read. Name it alone, or write to another file.</source>
        <translation>“%1”也是要读取的文件之一。请只读取它一个，或写入别的文件。</translation>
    </message>
    <message>
        <source>No game of this position passes the filter.</source>
        <translation>这个局面没有符合筛选条件的对局。</translation>
    </message>
    <message>
        <source>The best choices under an opening rule</source>
        <translation>开局规则下的最佳选点</translation>
    </message>
    <message>
        <source>No choice could be valued in that time. Give a longer --time.</source>
        <translation>时间太短，还没算出任何选点。请加大 --time。</translation>
    </message>
    <message>
        <source>Finds the best choices for the next stone of an opening rule, and keeps the findings. Run it again to go on.</source>
        <translation>按开局规则找出下一手的最佳选点，并保存分析结果。再次运行可接着分析。</translation>
    </message>
    <message>
        <source>The opening rule, such as soosorv-8, taraguchi-10 or swap2.</source>
        <translation>开局规则，如 soosorv-8、taraguchi-10 或 swap2。</translation>
    </message>
    <message>
        <source>How long to search (default 30).</source>
        <translation>搜索多长时间（默认 30）。</translation>
    </message>
    <message>
        <source>How many choices to list (default 10).</source>
        <translation>列出多少个选点（默认 10）。</translation>
    </message>
    <message>
        <source>Name the opening rule, as in --opening soosorv-8.</source>
        <translation>请指定开局规则，如 --opening soosorv-8。</translation>
    </message>
    <message>
        <source>%1 cannot be played under this rule, or on this board.</source>
        <translation>%1不能用于这种规则或这种棋盘。</translation>
    </message>
    <message>
        <source>%1 does not allow these stones.</source>
        <translation>这几手不符合%1。</translation>
    </message>
    <message>
        <source>%1 has no step left in this position.</source>
        <translation>在这个局面，%1的开局步骤已经结束。</translation>
    </message>
    <message>
        <source>Game %1 cannot have been played under %2.</source>
        <translation>第 %1 局不可能是按%2下的。</translation>
    </message>
    <message>
        <source>The opening rule of a game whose file names none, or free.</source>
        <translation>文件未注明时，对局所用的开局规则；自由开局写 free。</translation>
    </message>
    <message>
        <source>--opening takes one of: %1.</source>
        <translation>--opening 只能是以下之一：%1。</translation>
    </message>
    <message>
        <source>A proof is one record, and this file has %L1.</source>
        <translation>证明应当是一份棋谱，而这个文件里有 %L1 份。</translation>
    </message>
    <message>
        <source>Checks a proof that solve --proof has written, without the engine.</source>
        <translation>不借助引擎，检验 solve --proof 写出的证明。</translation>
    </message>
    <message>
        <source>A .wzproof or .sgf file.</source>
        <translation>.wzproof 或 .sgf 文件。</translation>
    </message>
    <message>
        <source>Whether a proof holds</source>
        <translation>检验证明是否成立</translation>
    </message>
    <message>
        <source>The name of a proof must end in .sgf or .wzproof.</source>
        <translation>证明的文件名必须以 .sgf 或 .wzproof 结尾。</translation>
    </message>
    <message>
        <source>The work is kept in %1. Run this again to go on.</source>
        <translation>进度已保存在 %1 中。再次运行即可接着算。</translation>
    </message>
    <message>
        <source>No proof was found. The work is kept in %1.</source>
        <translation>没有找到证明。进度已保存在 %1 中。</translation>
    </message>
    <message>
        <source>%1 wins in %2: %3 (the shortest)</source>
        <translation>%1 %2 步胜：%3（最短）</translation>
    </message>
    <message>
        <source>%1 has no win in %2 or fewer.</source>
        <translation>%1无法在 %2 手之内获胜。</translation>
    </message>
    <message>
        <source>The time ran out before every move was tried.</source>
        <translation>时间用完，还有着法没有试到。</translation>
    </message>
    <message>
        <source>Every first move that wins within %1: %2</source>
        <translation>能在 %1 手之内获胜的全部第一手：%2</translation>
    </message>
    <message>
        <source>The time ran out before every move was tried. So far, these win within %1: %2</source>
        <translation>时间用完，还有着法没有试到。目前已知能在 %1 手之内获胜的有：%2</translation>
    </message>
    <message>
        <source>Look only for a win with at most N stones, and list every first move.</source>
        <translation>只找至多 N 子的胜法，并列出所有第一手。</translation>
    </message>
    <message>
        <source>Write the whole proof to this .sgf or .wzproof file. Run it again to go on.</source>
        <translation>把完整的证明写入这个 .sgf 或 .wzproof 文件。再次运行可接着算。</translation>
    </message>
    <message>
        <source>How many threads a proof uses (default: one for each core).</source>
        <translation>证明所用的线程数（默认每个核心一个）。</translation>
    </message>
    <message>
        <source>--within goes with neither --vcf nor --proof.</source>
        <translation>--within 不能与 --vcf 或 --proof 同用。</translation>
    </message>
    <message>
        <source>As a tree, the proof has more than %L1 moves. The finished proof is in %2.</source>
        <translation>写成棋谱树时，证明超过 %L1 手。完整的证明在 %2 中。</translation>
    </message>
    <message>
        <source>The finished proof is in %1.</source>
        <translation>完整的证明在 %1 中。</translation>
    </message>
    <message>
        <source>To prove what a first look does not settle, name a .wzproof file.</source>
        <translation>初步搜索解决不了的局面，请指定 .wzproof 文件来证明。</translation>
    </message>
    <message>
        <source>The finished proof is in %1. Positions: %L2.</source>
        <translation>完整的证明在 %1 中，共 %L2 个局面。</translation>
    </message>
    <message>
        <source>Give --time once, or once for each engine.</source>
        <translation>--time 只能给一次，或为每个引擎各给一次。</translation>
    </message>
    <message>
        <source>The time for each move (default 1). Give it once, or once for each engine.</source>
        <translation>每步用时（默认 1）。可以只给一次，也可以为每个引擎各给一次。</translation>
    </message>
    <message>
        <source>--tree goes with neither --only nor --not.</source>
        <translation>--tree 不能和 --only 或 --not 同用。</translation>
    </message>
    <message>
        <source>%1. Fitted rating %2</source>
        <translation>%1。拟合等级分 %2</translation>
    </message>
    <message>
        <source>Games in the file that repeat a round or go beyond --games, and are not counted: %1.</source>
        <translation>文件中有 %1 局因轮次重复或超出 --games 而未计入。</translation>
    </message>
    <message>
        <source>Moves, with variations: %L1</source>
        <translation>手数（含变化）：%L1</translation>
    </message>
    <message>
        <source>There is no verdict yet.</source>
        <translation>还没有结论。</translation>
    </message>
    <message>
        <source>Count a game as drawn once it has so many stones (default: play on).</source>
        <translation>棋盘上达到这么多棋子即判和棋（默认：一直下完）。</translation>
    </message>
    <message>
        <source>%1 is left as it is: it does not hold a match with these engines, as their files are now, and this rule, time, draw limit and openings.</source>
        <translation>%1 未作改动：其中的对战与本次的引擎（含引擎文件的内容）、规则、用时、判和子数或开局不一致。</translation>
    </message>
    <message>
        <source>%1 wins within %2: %3</source>
        <translation>%1 %2 步内胜：%3</translation>
    </message>
    <message>
        <source>Your own games are added by themselves. Remove them in the window, under Games.</source>
        <translation>你自己的对局会自动加入。要删除它们，请在窗口的“棋谱”中操作。</translation>
    </message>
</context>
<context>
    <name>wuzi::TriedMoves</name>
    <message>
        <source>These moves are now part of the record.</source>
        <translation>这几手已记入棋谱。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>You are only trying these moves. The record is unchanged.</source>
        <translation>这几手只是试下，棋谱没有改动。</translation>
    </message>
    <message>
        <source>Keep the moves that you tried?</source>
        <translation>要保留试下的这几手吗？</translation>
    </message>
</context>
<context>
    <name>wuzi::TurnActions</name>
    <message>
        <source>Draw</source>
        <comment>a button that offers one</comment>
        <translation>求和</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1认输</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Take it back, and play on</source>
        <translation>反悔，接着下</translation>
    </message>
    <message>
        <source>Resign this game? You cannot take it back.</source>
        <translation>要认输吗？认输后不能反悔。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Start the clocks</source>
        <translation>继续计时</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>认输(&amp;R)</translation>
    </message>
    <message>
        <source>You are looking back. Take back the later moves, and play on from here?</source>
        <translation>你正在回看。要悔掉后面的棋，从这里接着下吗？</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>从这里下起(&amp;P)</translation>
    </message>
    <message>
        <source>Keep the game</source>
        <translation>保持原局</translation>
    </message>
</context>
<context>
    <name>wuzi::TypedPosition</name>
    <message>
        <source>The text is too long for a position: the limit is %1 characters.</source>
        <translation>文本太长，不像是局面：最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 手：%2</translation>
    </message>
    <message>
        <source>Move %1: “%2” is not a point such as h8.</source>
        <translation>第 %1 手：“%2”不是 h8 这样的坐标。</translation>
    </message>
</context>
<context>
    <name>wuzi::UndoActions</name>
    <message>
        <source>Undone: %1.</source>
        <translation>已撤销：%1。</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>已重做：%1。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <comment>an edit</comment>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Changing the record…</source>
        <translation>正在修改棋谱…</translation>
    </message>
    <message>
        <source>That stays, because those moves have since been played in the game, or built on by your friend.</source>
        <translation>这一步不能撤销：这些着法后来已在对局中下出，或朋友已接着摆了棋。</translation>
    </message>
</context>
<context>
    <name>wuzi::VariationText</name>
    <message>
        <source>Variation: %1</source>
        <translation>变化：%1</translation>
    </message>
    <message>
        <source>The record has more variations than a sheet can hold.</source>
        <translation>棋谱的变化太多，这里印不下全部。</translation>
    </message>
</context>
<context>
    <name>wuzi::VariationView</name>
    <message>
        <source>writing a comment</source>
        <translation>写注释</translation>
    </message>
</context>
<context>
    <name>wuzi::ViewOptions</name>
    <message>
        <source>Choose a picture for the board</source>
        <translation>选择棋盘图片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>The picture %1 cannot be used for the board: %2</source>
        <translation>无法把图片 %1 用作棋盘：%2</translation>
    </message>
</context>
<context>
    <name>wuzi::WelcomePage</name>
    <message>
        <source>Five in a row wins</source>
        <translation>连成五子就赢</translation>
    </message>
    <message>
        <source>Black first. Click a point to start.</source>
        <translation>黑先，点棋盘就开始。</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>和电脑下</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>At this board, with names and a score</source>
        <translation>同用一张棋盘，可记名字和比分</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>和朋友联机</translation>
    </message>
    <message>
        <source>On another computer</source>
        <translation>各用一台电脑</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <translation>第一次下五子棋？</translation>
    </message>
    <message>
        <source>Start with a short lesson</source>
        <translation>先上一节小课</translation>
    </message>
    <message>
        <source>Solve a puzzle</source>
        <translation>做一道题</translation>
    </message>
    <message>
        <source>Picked to suit your strength</source>
        <translation>按你的水平出题</translation>
    </message>
    <message>
        <source>From a snail to a dragon</source>
        <translation>从蜗牛到神龙</translation>
    </message>
    <message>
        <source>Go on learning</source>
        <translation>继续学习</translation>
    </message>
    <message>
        <source>Your next lesson is waiting</source>
        <translation>下一课在等着你</translation>
    </message>
</context>
<context>
    <name>wuzi::Wording</name>
    <message>
        <source>Black</source>
        <translation>黑棋</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白棋</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>轮到黑棋</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>轮到白棋</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1停一手</translation>
    </message>
    <message>
        <source>Level %1, %2</source>
        <translation>难度 %1 · %2</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准五子棋</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>连珠（有禁手）</translation>
    </message>
    <message>
        <source>Caro</source>
        <translation>越南五子棋</translation>
    </message>
    <message>
        <source>Caro, exactly five</source>
        <translation>越南五子棋（长连不胜）</translation>
    </message>
    <message>
        <source>Five or more in a row wins.</source>
        <translation>连成五子就赢，六子及以上也算。</translation>
    </message>
    <message>
        <source>Exactly five in a row wins; six or more does not.</source>
        <translation>正好连成五子才算赢，六子及以上不算。</translation>
    </message>
    <message>
        <source>Five in a row wins, but Black may not make a double-three, a double-four or an overline.</source>
        <translation>连成五子就赢，但黑棋有禁手：三三、四四和长连。</translation>
    </message>
    <message>
        <source>%1, %2×%2</source>
        <translation>%1，%2×%2</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黑棋赢了</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白棋赢了</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>%1 in a row, %2–%3</source>
        <translation>%2–%3 连成 %1 子</translation>
    </message>
    <message>
        <source>Black played a forbidden point</source>
        <translation>黑棋下了禁手</translation>
    </message>
    <message>
        <source>The board is full</source>
        <translation>棋盘已下满</translation>
    </message>
    <message>
        <source>Both players passed</source>
        <translation>双方连续停一手</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1认输</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>双方同意和棋</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1。%2。</translation>
    </message>
    <message>
        <source>%1 is forbidden to Black: it makes an overline, %2.</source>
        <translation>%1 是长连禁手（%2），黑棋不能下。</translation>
    </message>
    <message>
        <source>%1 is forbidden to Black: it makes a double-four, %2.</source>
        <translation>%1 是四四禁手（%2），黑棋不能下。</translation>
    </message>
    <message>
        <source>%1 is forbidden to Black: it makes a double-three, %2.</source>
        <translation>%1 是三三禁手（%2），黑棋不能下。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>这局已经下完了。</translation>
    </message>
    <message>
        <source>%1 is off the board, which runs from a1 to %2.</source>
        <translation>%1 在棋盘之外，棋盘的范围是 a1 到 %2。</translation>
    </message>
    <message>
        <source>%1 is already taken.</source>
        <translation>%1 已经有子了。</translation>
    </message>
    <message>
        <source>Only Renju allows a pass.</source>
        <translation>只有连珠规则可以停一手。</translation>
    </message>
    <message>
        <source>The first three moves cannot be passes.</source>
        <translation>前三手必须落子。</translation>
    </message>
    <message>
        <source>Score: Black %1, White %2</source>
        <translation>比分：黑方 %1，白方 %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>“%1” is not a point. Type a letter and a number, such as h8.</source>
        <translation>“%1”不是棋盘坐标。请输入字母加数字，例如 h8。</translation>
    </message>
    <message>
        <source>%1 ran out of time</source>
        <translation>%1超时</translation>
    </message>
    <message>
        <source>%1 forfeited</source>
        <translation>%1被判负</translation>
    </message>
    <message>
        <source>%1 loses this game. %2</source>
        <translation>%1 本局判负。%2</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Your friend is not connected.</source>
        <translation>朋友目前不在线。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>short</comment>
        <translation>黑</translation>
    </message>
    <message>
        <source>White</source>
        <comment>short</comment>
        <translation>白</translation>
    </message>
    <message>
        <source>Five in a row wins, unless your opponent has blocked both ends. Six or more always wins.</source>
        <translation>连成五子就赢，但两头都被对方堵住不算；六子及以上总是算赢。</translation>
    </message>
    <message>
        <source>Exactly five in a row wins, unless your opponent has blocked both ends.</source>
        <translation>正好连成五子才算赢，两头都被对方堵住不算。</translation>
    </message>
    <message>
        <source>Level %1, Sparring partner</source>
        <translation>难度 %1 · 陪练</translation>
    </message>
    <message>
        <source>Sparring partner</source>
        <translation>陪练</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蜗牛</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>神龙</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 a move</source>
        <translation>每手 %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>读秒 %1 次，每次 %2</translation>
    </message>
    <message>
        <source>%1, then %2 × %3</source>
        <translation>%1，之后读秒 %2 次，每次 %3</translation>
    </message>
    <message>
        <source>%1 + %2 a move</source>
        <translation>%1，每手加 %2</translation>
    </message>
</context>
<context>
    <name>wuzi::Workbench</name>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Games and tools</source>
        <translation>对局和工具</translation>
    </message>
</context>
<context>
    <name>wuzi::net::MeetingWording</name>
    <message>
        <source>Cannot host: port %1 is already in use. Choose another port.</source>
        <translation>无法创建对局：端口 %1 已被占用，请换一个端口。</translation>
    </message>
    <message>
        <source>Cannot host: you may not use port %1. Choose one above 1023.</source>
        <translation>无法创建对局：没有使用端口 %1 的权限，请选大于 1023 的端口。</translation>
    </message>
    <message>
        <source>Cannot host: “%1” is not an address of this computer.</source>
        <translation>无法创建对局：“%1”不是本机的地址。</translation>
    </message>
    <message>
        <source>Cannot host: %1</source>
        <translation>无法创建对局：%1</translation>
    </message>
    <message>
        <source>Cannot reach %1: no computer has that name.</source>
        <translation>无法连接 %1：找不到这个主机名。</translation>
    </message>
    <message>
        <source>Cannot reach %1: the connection was refused. Is the game hosted, and on that port?</source>
        <translation>无法连接 %1：连接被拒绝。请确认对方已创建对局，且端口正确。</translation>
    </message>
    <message>
        <source>The program at %1 does not answer as Wuzi does. Check the port.</source>
        <translation>%1 上应答的程序不是五子，请检查端口。</translation>
    </message>
    <message>
        <source>Cannot reach %1: there is no answer. Check the address, and the host’s firewall.</source>
        <translation>无法连接 %1：没有应答。请检查地址和房主的防火墙。</translation>
    </message>
    <message>
        <source>No game was found nearby. Paste your friend’s whole invitation, or ask them to invite you with Anywhere.</source>
        <translation>附近没有找到对局。请粘贴朋友的完整邀请，或者请对方选“任何地方”重新邀请。</translation>
    </message>
    <message>
        <source>Several games are nearby: %1. Put your friend’s address before the code.</source>
        <translation>附近有好几局在等人：%1。请在口令前面加上朋友的地址。</translation>
    </message>
    <message>
        <source>Wrong code. Ask for the one on the host’s screen.</source>
        <translation>口令不对，请向房主核对屏幕上的口令。</translation>
    </message>
    <message>
        <source>The host has had too many wrong codes. Try again in a minute.</source>
        <translation>口令错误次数过多，请一分钟后再试。</translation>
    </message>
    <message>
        <source>Your friend has another game open.</source>
        <translation>朋友现在打开的是另一局棋。</translation>
    </message>
    <message>
        <source>The host did not understand this program.</source>
        <translation>房主的程序无法识别本程序的请求。</translation>
    </message>
    <message>
        <source>Your friend has an older Wuzi. Ask them to update it, and then try again.</source>
        <translation>朋友的五子版本太旧。请对方更新后再试。</translation>
    </message>
    <message>
        <source>Your friend has a newer Wuzi. Update yours, and then try again.</source>
        <translation>朋友的五子版本比你的新。请更新后再试。</translation>
    </message>
    <message>
        <source>The seat is taken: this game already has two players.</source>
        <translation>座位已满：这一局已经有两位棋手。</translation>
    </message>
    <message>
        <source>The connection broke while the code was being checked. Try again.</source>
        <translation>核对口令时连接断了，请再试一次。</translation>
    </message>
    <message>
        <source>The part of Wuzi that plays a friend is missing. Install Wuzi again.</source>
        <translation>五子缺少联机所需的文件，请重新安装。</translation>
    </message>
    <message>
        <source>No server is set. Name one under More options, or play nearby.</source>
        <translation>还没有设置服务器。请在“更多选项”里填写，或者选“就在附近”。</translation>
    </message>
    <message>
        <source>Nobody is waiting with that code at %1. Check the code, and that your friend’s screen still shows it.</source>
        <translation>%1 上没有人用这个口令等你。请核对口令，并确认朋友的屏幕上还显示着它。</translation>
    </message>
    <message>
        <source>The certificate of the server %1 cannot be trusted. Check this computer’s date, and sign in to your Wi-Fi if it asks.</source>
        <translation>服务器 %1 的证书不可信。请检查这台电脑的日期；如果 Wi-Fi 要求登录，请先登录。</translation>
    </message>
    <message>
        <source>Your proxy does not let Wuzi reach the server %1. Check the system’s proxy settings.</source>
        <translation>无法通过代理连上服务器 %1。请检查系统的代理设置。</translation>
    </message>
    <message>
        <source>%1 does not answer as a mailbox server does. Check its address, or use another server.</source>
        <translation>%1 的应答不像信箱服务器。请核对地址，或者换一个服务器。</translation>
    </message>
    <message>
        <source>The server %1 refuses: “%2”. Try later, or use another server.</source>
        <translation>服务器 %1 拒绝了请求：“%2”。请稍后再试，或者换一个服务器。</translation>
    </message>
    <message>
        <source>The server %1 asks for a permission that Wuzi does not have. Use another server, or play nearby.</source>
        <translation>服务器 %1 要求的使用许可，五子无法提供。请换一个服务器，或者选“就在附近”。</translation>
    </message>
    <message>
        <source>That code is in use at the server %1. Make a new invitation, with another code.</source>
        <translation>这个口令在服务器 %1 上已被占用。请换一个口令重新邀请。</translation>
    </message>
    <message>
        <source>Cannot reach the server %1. Check your internet connection. If the server is down, try later or use another.</source>
        <translation>连不上服务器 %1。请检查网络；如果是服务器出了故障，请稍后再试，或者换一个。</translation>
    </message>
    <message>
        <source>The server %1 says: “%2”</source>
        <translation>服务器 %1 的公告：“%2”</translation>
    </message>
</context>
<context>
    <name>wuzi::net::NetworkWording</name>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>已与“%1”连接。</translation>
    </message>
    <message>
        <source>%1 asks to take back a move.</source>
        <translation>“%1”请求悔棋。</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>“%1”提议和棋。</translation>
    </message>
    <message>
        <source>%1 asks for a rematch, with colours changed.</source>
        <translation>“%1”想交换黑白，再来一局。</translation>
    </message>
    <message>
        <source>You have asked to take back your move. Waiting for %1…</source>
        <translation>已请求悔棋，等待“%1”答复…</translation>
    </message>
    <message>
        <source>You have offered a draw. Waiting for %1…</source>
        <translation>已提议和棋，等待“%1”答复…</translation>
    </message>
    <message>
        <source>You have asked for a rematch. Waiting for %1…</source>
        <translation>已邀请再来一局，等待“%1”答复…</translation>
    </message>
    <message>
        <source>%1 agrees.</source>
        <translation>“%1”同意了。</translation>
    </message>
    <message>
        <source>%1 does not agree to take the move back.</source>
        <translation>“%1”不同意悔棋。</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>“%1”想继续下。</translation>
    </message>
    <message>
        <source>%1 does not want a rematch.</source>
        <translation>“%1”不想再来一局。</translation>
    </message>
    <message>
        <source>You have no move to take back.</source>
        <translation>你没有可以悔的棋。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已经结束。</translation>
    </message>
    <message>
        <source>A rematch can follow when this game has ended.</source>
        <translation>这一局下完才能再来一局。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>“%1”已离开。</translation>
    </message>
    <message>
        <source>The program of %1 sent something that is not allowed, so the connection was closed.</source>
        <translation>“%1”的程序发来了不合规则的数据，连接已断开。</translation>
    </message>
    <message>
        <source>The network game cannot be saved (%1). You can play on, but keep Wuzi open.</source>
        <translation>联机对局无法保存（%1）。可以继续下，但请不要关闭五子。</translation>
    </message>
    <message>
        <source>your friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Waiting for your friend to join.</source>
        <translation>正在等待朋友加入。</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>地址：%1</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>口令：%1</translation>
    </message>
    <message>
        <source>Looking for the game nearby…</source>
        <translation>正在寻找附近的对局…</translation>
    </message>
    <message>
        <source>No connection to %1.</source>
        <translation>和%1的连接断了。</translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>服务器：%1</translation>
    </message>
    <message>
        <source>%1 will go on with this game later.</source>
        <translation>%1已封盘，改天再接着下。</translation>
    </message>
    <message>
        <source>No connection to %1, who may not know yet how the game ended. They hear it when you are both back.</source>
        <translation>与%1的连接已断开，对方可能还不知道结果。双方都连上后就会知道。</translation>
    </message>
    <message>
        <source>No connection to %1. The game is paused. It goes on when you are both back, unless they have left it for good.</source>
        <translation>与“%1”的连接已断开，对局已暂停。只要对方没有退出这局棋，重新连上后就会继续。</translation>
    </message>
    <message>
        <source>%1 is not connected and will not be told, so let them know yourself.</source>
        <translation>“%1”目前未连接，不会收到通知，请你自己告诉对方。</translation>
    </message>
</context>
</TS>

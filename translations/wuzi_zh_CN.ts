<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>wuzi::Adviser</name>
    <message>
        <source>Hint: pass.</source>
        <translation>提示：停一手。</translation>
    </message>
    <message>
        <source>Hint: try %1.</source>
        <translation>提示：试试 %1。</translation>
    </message>
    <message>
        <source>Hint: %1 makes five.</source>
        <translation>提示：下 %1 就连成五子。</translation>
    </message>
    <message>
        <source>Hint: %1 blocks a four.</source>
        <translation>提示：下 %1 挡住对方的四。</translation>
    </message>
    <message>
        <source>Hint: %1 starts a forced win.</source>
        <translation>提示：从 %1 开始有必胜的走法。</translation>
    </message>
    <message>
        <source>Hint: %1 stops a three.</source>
        <translation>提示：下 %1 防住对方的活三。</translation>
    </message>
</context>
<context>
    <name>wuzi::Autosave</name>
    <message>
        <source>The last game’s file is damaged, and has been kept as %1. %2</source>
        <translation>上一局的存档已损坏，原文件保留在 %1。%2</translation>
    </message>
    <message>
        <source>The disk is full or read-only</source>
        <translation>磁盘已满或为只读</translation>
    </message>
    <message>
        <source>The game cannot be saved in %1 (%2). You can play on; every move tries again.</source>
        <translation>无法把对局保存到 %1（%2）。可以继续下棋，每下一手都会再试着保存。</translation>
    </message>
</context>
<context>
    <name>wuzi::BoardLink</name>
    <message>
        <source>“%1” is not a point. Type a letter and a number, such as h8.</source>
        <translation>“%1”不是棋盘坐标。请输入字母加数字，例如 h8。</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁手点</translation>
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
</context>
<context>
    <name>wuzi::ClipboardActions</name>
    <message>
        <source>&amp;Copy the position</source>
        <translation>复制局面(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste a position</source>
        <translation>粘贴局面(&amp;P)</translation>
    </message>
    <message>
        <source>There are no moves to copy.</source>
        <translation>还没有落子，无法复制。</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>已复制局面。</translation>
    </message>
    <message>
        <source>The clipboard holds no moves.</source>
        <translation>剪贴板里没有着法。</translation>
    </message>
</context>
<context>
    <name>wuzi::ColourScheme</name>
    <message>
        <source>&amp;Colours</source>
        <translation>界面配色(&amp;C)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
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
        <source>freestyle (the default), standard, renju, caro or caro5.</source>
        <translation>freestyle（默认）、standard、renju、caro 或 caro5。</translation>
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
        <source>en or zh_CN (default: the system&apos;s language).</source>
        <translation>en 或 zh_CN（默认跟随系统）。</translation>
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
        <source>Unknown language “%1”. Choose en or zh_CN.</source>
        <translation>不支持语言“%1”。请选择 en 或 zh_CN。</translation>
    </message>
    <message>
        <source>Use --help to see the options.</source>
        <translation>用 --help 查看选项。</translation>
    </message>
    <message>
        <source>Unknown rule “%1”. Choose freestyle, standard, renju, caro or caro5.</source>
        <translation>没有“%1”这种规则。请选择 freestyle、standard、renju、caro 或 caro5。</translation>
    </message>
    <message>
        <source>Renju is played on 15×15 only.</source>
        <translation>连珠只能用 15×15 的棋盘。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数。</translation>
    </message>
</context>
<context>
    <name>wuzi::Commands</name>
    <message>
        <source>Commands: undo, redo, hint, now, pass, draw, resign, new, help, quit.</source>
        <translation>命令：悔棋 undo、恢复 redo、提示 hint、快下 now、停一手 pass、和棋 draw、认输 resign、新局 new、帮助 help、退出 quit。</translation>
    </message>
    <message>
        <source>Cannot read “%1”. Type a point such as h8, a row and a column such as 7 7, or help.</source>
        <translation>看不懂“%1”。请输入坐标（如 h8）、行号和列号（如 7 7），或输入 help。</translation>
    </message>
    <message>
        <source>No game of yours is in progress.</source>
        <translation>你现在没有进行中的对局。</translation>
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
        <source>There is no move to play again.</source>
        <translation>没有可以恢复的棋。</translation>
    </message>
    <message>
        <source>now</source>
        <translation>快下</translation>
    </message>
    <message>
        <source>It is not the computer’s turn.</source>
        <translation>现在没有轮到电脑。</translation>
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
</context>
<context>
    <name>wuzi::Commentary</name>
    <message>
        <source>Taken back: %1. %2.</source>
        <translation>已悔棋：%1。%2。</translation>
    </message>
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
</context>
<context>
    <name>wuzi::ComputerActions</name>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>正在找一步好棋…</translation>
    </message>
    <message>
        <source>&amp;Move now</source>
        <translation>让电脑立即落子(&amp;M)</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>wuzi::GameOptions</name>
    <message>
        <source>human (the default), or computer:LEVEL with a level from 1 to 8.</source>
        <translation>human（人，默认），或 computer:级别（电脑，1 到 8 级）。</translation>
    </message>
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
        <source>--%1 takes human, or computer:LEVEL with a level from 1 to 8.</source>
        <translation>--%1 只接受 human，或 computer:级别（1 到 8）。</translation>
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
</context>
<context>
    <name>wuzi::GameStatus</name>
    <message>
        <source>%1 Click a point, or use the arrow keys and Enter.</source>
        <translation>%1点击交叉点落子，也可以用方向键和回车键。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Drew</source>
        <translation>和</translation>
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
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
</context>
<context>
    <name>wuzi::HelpActions</name>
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
    <name>wuzi::LanguageMenu</name>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
</context>
<context>
    <name>wuzi::MainWindow</name>
    <message>
        <source>Wuzi</source>
        <translation>五子</translation>
    </message>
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
        <source>&amp;Language</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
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
    <name>wuzi::Navigation</name>
    <message>
        <source>&amp;First position</source>
        <translation>回到开头(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>上一手(&amp;P)</translation>
    </message>
    <message>
        <source>Ne&amp;xt move</source>
        <translation>下一手(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Last move</source>
        <translation>最后一手(&amp;L)</translation>
    </message>
</context>
<context>
    <name>wuzi::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> 秒/手</translation>
    </message>
    <message>
        <source>Swap &amp;colours</source>
        <translation>交换黑白(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Black (moves first):</source>
        <translation>黑方，先行(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;White:</source>
        <translation>白方(&amp;W)：</translation>
    </message>
    <message>
        <source>Level 8 &amp;thinks for:</source>
        <translation>8 级思考时间(&amp;T)：</translation>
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
        <source>A person</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>电脑：%1</translation>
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
</context>
<context>
    <name>wuzi::PlayerCard</name>
    <message>
        <source>%1; games won: %2</source>
        <translation>%1；已胜 %2 局</translation>
    </message>
</context>
<context>
    <name>wuzi::Reader</name>
    <message>
        <source>The encoding “%1” is unknown; the text was read as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 moves in a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 moves in one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 texts in a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 games in a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is outside the %2×%2 board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board of %1×%2 cannot be opened. Boards are square, from 5×5 to 22×22.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends in the middle of a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file says that it holds another game; it was read as Gomoku.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%2” is not a point of the %1×%1 board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 variations of one move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RenjuNet database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RenLib library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piskvork game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RenLib position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yixin-Board game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PlayOK text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered move list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position strings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to read: it is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither text nor a binary record that Wuzi knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a game record in any format that Wuzi reads. It begins with “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it, then open the record inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a .pos file: it is longer than its count of moves allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut off at byte %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is over the limit of %L1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is damaged at byte %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library announces more moves than it holds, so it may be cut off at byte %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a RenLib library: it lacks RenLib&apos;s header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This XML file is not a RenjuNet database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games left out because they have no moves, or a bad or repeated point: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading stopped at line %1, which is over the limit of %L2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stops at line %1 without its ending, so the file may be cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all games after the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the division into games (they are merged into one tree)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the moves from the first pass or skipped turn on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the set-up position (its stones become moves)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones set up during the game and the moves after them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>labels and flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marks on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the players&apos; names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thinking times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other SGF properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .%1 file holds only %2×%2 boards, and %3 lies outside. Save as SGF instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the moves after move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>games without moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>characters that %1 lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>，</translation>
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
    <name>wuzi::Sounds</name>
    <message>
        <source>&amp;Sound</source>
        <translation>音效(&amp;S)</translation>
    </message>
</context>
<context>
    <name>wuzi::StartActions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>新对局(&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>再来一局(&amp;A)</translation>
    </message>
    <message>
        <source>Play the &amp;computer</source>
        <translation>和电脑下(&amp;C)</translation>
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
        <source>Writes a record file in another format, and says what that format drops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .sgf, .lib, .psq, .pos, .sav, .rif or .txt file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OUT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .sgf, .lib, .psq, .pos, .sav or .txt file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must end in .sgf, .lib, .psq, .pos, .sav or .txt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .%1 file cannot hold, and so drops: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the original would be lost. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the games in a record file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The games in a record file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record file in another format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a game in the terminal</source>
        <translation>在终端里下棋</translation>
    </message>
    <message>
        <source>The encoding of the text that is read, such as GB18030, Big5 or Shift_JIS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown encoding “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some text is not valid %1. Name another encoding with --encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not state its board size. Give it with --size.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wuzi::TurnActions</name>
    <message>
        <source>&amp;Pass</source>
        <translation>停一手(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;sign</source>
        <translation>认输(&amp;S)</translation>
    </message>
    <message>
        <source>Agree a &amp;draw</source>
        <translation>和棋(&amp;D)</translation>
    </message>
    <message>
        <source>A Renju &amp;foul loses the game</source>
        <translation>连珠禁手直接判负(&amp;F)</translation>
    </message>
    <message>
        <source>The computer resigns &amp;lost games</source>
        <translation>电脑必败时认输(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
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
        <translation>第%1手：%2</translation>
    </message>
    <message>
        <source>Move %1: “%2” is not a point such as h8.</source>
        <translation>第%1手：“%2”不是 h8 这样的坐标。</translation>
    </message>
</context>
<context>
    <name>wuzi::UndoActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>恢复(&amp;R)</translation>
    </message>
</context>
<context>
    <name>wuzi::ViewOptions</name>
    <message>
        <source>C&amp;oordinates</source>
        <translation>坐标(&amp;O)</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>手顺(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Animate stones</source>
        <translation>落子动画(&amp;A)</translation>
    </message>
    <message>
        <source>Click &amp;twice to place a stone</source>
        <translation>点两次才落子(&amp;T)</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘样式(&amp;B)</translation>
    </message>
    <message>
        <source>My &amp;own picture…</source>
        <translation>自选图片(&amp;O)…</translation>
    </message>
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
        <source>Beginner</source>
        <translation>启蒙</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>初学</translation>
    </message>
    <message>
        <source>Amateur</source>
        <translation>业余</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>棋友</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>全力</translation>
    </message>
    <message>
        <source>Level %1, %2</source>
        <translation>%1 级 · %2</translation>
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
        <translation>连成五子或更多即获胜。</translation>
    </message>
    <message>
        <source>Exactly five in a row wins; six or more does not.</source>
        <translation>恰好连成五子才获胜，六子及以上不算。</translation>
    </message>
    <message>
        <source>Five in a row wins, but Black may not make a double-three, a double-four or an overline.</source>
        <translation>连成五子获胜，但黑棋不能下三三、四四和长连。</translation>
    </message>
    <message>
        <source>Five in a row wins unless enemy stones touch both ends; six or more always wins.</source>
        <translation>连成五子获胜，两端都被对方棋子堵住则不算；六子及以上总是获胜。</translation>
    </message>
    <message>
        <source>Exactly five in a row wins, unless enemy stones touch both ends.</source>
        <translation>恰好连成五子才获胜，两端都被对方棋子堵住则不算。</translation>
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
        <translation>双方同意</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1。%2。</translation>
    </message>
    <message>
        <source>%1 is forbidden to Black: it makes an overline, %2.</source>
        <translation>%1 是黑棋的禁手点：%2 形成长连。</translation>
    </message>
    <message>
        <source>%1 is forbidden to Black: it makes a double-four, %2.</source>
        <translation>%1 是黑棋的禁手点：%2 形成四四。</translation>
    </message>
    <message>
        <source>%1 is forbidden to Black: it makes a double-three, %2.</source>
        <translation>%1 是黑棋的禁手点：%2 形成三三。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已经结束。</translation>
    </message>
    <message>
        <source>%1 is off the board, which runs from a1 to %2.</source>
        <translation>%1 在棋盘之外，棋盘的范围是 a1 到 %2。</translation>
    </message>
    <message>
        <source>%1 is already taken.</source>
        <translation>%1 已经有棋子了。</translation>
    </message>
    <message>
        <source>Only Renju allows a pass.</source>
        <translation>只有连珠规则可以停一手。</translation>
    </message>
    <message>
        <source>The first three moves cannot be passes.</source>
        <translation>前三手不能停一手。</translation>
    </message>
    <message>
        <source>Score: Black %1, White %2</source>
        <translation>比分：黑方 %1，白方 %2</translation>
    </message>
</context>
</TS>

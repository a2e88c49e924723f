<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>wuzi::AnalysisMode</name>
    <message>
        <source>Analysis is off.</source>
        <translation>分析已關閉。</translation>
    </message>
    <message>
        <source>Analysis is on.</source>
        <translation>分析已開啟。</translation>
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
        <translation>所有點都會計算。</translation>
    </message>
    <message>
        <source>searched</source>
        <translation>只算此點</translation>
    </message>
    <message>
        <source>not searched</source>
        <translation>不算此點</translation>
    </message>
    <message>
        <source>These chances are for free play, without the opening rule</source>
        <translation>這些勝率按自由對弈計算，未計開局規則</translation>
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
        <translation>照最佳著法走下去，對局各種結果的可能性。表中的勝率把和棋算作半勝。</translation>
    </message>
    <message>
        <source>Next moves</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Click a move to play it.</source>
        <translation>點一手棋即可落子。</translation>
    </message>
    <message>
        <source>searching again, at depth %1</source>
        <translation>正在重新計算，深度 %1</translation>
    </message>
    <message>
        <source>Press Analyse to see the best moves.</source>
        <translation>點「分析」檢視最佳著法。</translation>
    </message>
    <message>
        <source>only some moves have a value</source>
        <translation>只評估了部分著法</translation>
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
        <translation>正在找平衡點…</translation>
    </message>
    <message>
        <source>No level position was found.</source>
        <translation>沒有找到平衡點。</translation>
    </message>
    <message>
        <source>These leave the game most level. Enter or a double click adds one to the record.</source>
        <translation>這樣下，局面最均衡。按 Enter 或按兩下可加入棋譜。</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>找平衡點</translation>
    </message>
    <message>
        <source>The table gives each choice’s worth under the opening rule. The most level is the best.</source>
        <translation>表中是各選點在開局規則下的勝率，越平衡越好。</translation>
    </message>
    <message>
        <source>These are most level in free play. For a tournament’s opening, choose the opening rule above the table.</source>
        <translation>這些是自由對弈時的平衡點。要準備比賽開局，請在表格上方選擇開局規則。</translation>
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
        <translation>這些對局排在後面，稍後復盤。</translation>
    </message>
    <message>
        <source>Reviewing game %L1 of %L2…</source>
        <translation>正在復盤第 %L1 局，共 %L2 局…</translation>
    </message>
    <message>
        <source>Games reviewed: %L1 of %L2.</source>
        <translation>已復盤 %L1 局，共 %L2 局。</translation>
    </message>
    <message>
        <source>Reviewed earlier: %L1.</source>
        <translation>另有 %L1 局先前已復盤。</translation>
    </message>
    <message>
        <source>Show the s&amp;ummary</source>
        <translation>查看總覽(&amp;U)</translation>
    </message>
</context>
<context>
    <name>wuzi::BatchSummaryDialog</name>
    <message>
        <source>Reviewed games</source>
        <translation>復盤總覽</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>對局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>復盤</translation>
    </message>
    <message>
        <source>It has no moves to review.</source>
        <translation>沒有可復盤的著手。</translation>
    </message>
    <message>
        <source>Not reviewed: it is gone, damaged, or open in another window.</source>
        <translation>未復盤：對局已不存在、已損毀，或正在另一個視窗中開啟。</translation>
    </message>
    <message>
        <source>Not reviewed: its tab was closed.</source>
        <translation>未復盤：分頁已關閉。</translation>
    </message>
</context>
<context>
    <name>wuzi::BoardTheme</name>
    <message>
        <source>&amp;Light wood</source>
        <translation>淺色木紋(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark wood</source>
        <translation>深色木紋(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>宣紙(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Jade</source>
        <translation>青玉(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高對比度(&amp;H)</translation>
    </message>
</context>
<context>
    <name>wuzi::BoardWidget</name>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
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
        <translation>獲勝連線</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁手點</translation>
    </message>
</context>
<context>
    <name>wuzi::BranchDialog</name>
    <message>
        <source>&amp;Add the engine’s best replies to the record</source>
        <translation>把引擎的最佳應手加入棋譜(&amp;A)</translation>
    </message>
    <message>
        <source>Analyse this branch</source>
        <translation>分析此分支</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>開始(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Seconds for each position:</source>
        <translation>每個局面的秒數(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Moves from here:</source>
        <translation>從這裡往後的手數(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Replies to each, at most:</source>
        <translation>每個局面最多幾個應手(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Behind the best by at most:</source>
        <translation>比最佳著法最多低(&amp;B)：</translation>
    </message>
    <message>
        <source>Positions in the branch: %L1. Searches to make: at most %L2. It will end by about %3.</source>
        <translation>這個分支有 %L1 個局面，最多要計算 %L2 次，預計 %3 前結束。</translation>
    </message>
    <message>
        <source>Positions in the branch: %L1. Still to search: %L2. It will end by about %3.</source>
        <translation>這個分支有 %L1 個局面，還有 %L2 個待計算，預計 %3 前結束。</translation>
    </message>
</context>
<context>
    <name>wuzi::BranchTools</name>
    <message>
        <source>The engine disagrees with these labels. Enter or a double click goes to one.</source>
        <translation>這些標註和引擎的結論不符。按 Enter 或按兩下可前往。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>標註</translation>
    </message>
    <message>
        <source>Collecting the findings…</source>
        <translation>正在整理分析結果…</translation>
    </message>
    <message>
        <source>writing findings as labels</source>
        <translation>把分析結果寫成標註</translation>
    </message>
    <message>
        <source>Counting the positions…</source>
        <translation>正在統計局面…</translation>
    </message>
    <message>
        <source>They are added when you go back to that record, if it is still open. Else analyse it again there, which will not take long.</source>
        <translation>回到那份棋譜時就會加入；如果已經關閉，開啟後再分析一次即可，很快就好。</translation>
    </message>
    <message>
        <source>adding the engine’s moves</source>
        <translation>加入引擎的著法</translation>
    </message>
    <message>
        <source>Labels written from the proofs and %2’s findings: %L1.</source>
        <translation>已寫入 %L1 個標註。依據：證明，以及「%2」的分析結果。</translation>
    </message>
    <message>
        <source>Branch: until %1</source>
        <translation>分析分支，%1 結束</translation>
    </message>
    <message>
        <source>The record has changed meanwhile, so some of the engine’s moves were not added (%L1). Analyse the branch again, which will not take long.</source>
        <translation>棋譜在此期間有改動，引擎的著法有 %L1 手沒有加入。再分析一次這個分支即可，很快就好。</translation>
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
        <translation>說點什麼</translation>
    </message>
</context>
<context>
    <name>wuzi::ClockEditor</name>
    <message>
        <source>None</source>
        <translation>不計時</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>包乾制</translation>
    </message>
    <message>
        <source>Fischer increment</source>
        <translation>加秒制</translation>
    </message>
    <message>
        <source>Time per move</source>
        <translation>每手限時</translation>
    </message>
    <message>
        <source>Byo-yomi</source>
        <translation>讀秒制</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分鐘</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>用時</translation>
    </message>
    <message>
        <source>Main time</source>
        <translation>基本用時</translation>
    </message>
    <message>
        <source>Added each move</source>
        <translation>每手加秒</translation>
    </message>
    <message>
        <source>Each move</source>
        <translation>每手限時</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>讀秒次數</translation>
    </message>
</context>
<context>
    <name>wuzi::CollectionActions</name>
    <message>
        <source>There are no more games in the list.</source>
        <translation>清單裡沒有別的對局了。</translation>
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
        <translation>棋譜集</translation>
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
        <translation>在「分析」裡擺出任何局面，都能看到這些對局是怎麼下的。你自己的對局會自動收錄。</translation>
    </message>
    <message>
        <source>Positions with a finding: %L1. Removing a collection leaves them, and its files, alone.</source>
        <translation>已有 %L1 個局面的分析結果。移除棋譜集不影響分析結果，也不會刪除原檔案。</translation>
    </message>
    <message>
        <source>List its &amp;games</source>
        <translation>列出對局(&amp;G)</translation>
    </message>
</context>
<context>
    <name>wuzi::CommandLine</name>
    <message>
        <source>Show this help.</source>
        <translation>顯示本說明。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>The board size, 5 to 22 (default 15).</source>
        <translation>棋盤路數，5 到 22（預設 15）。</translation>
    </message>
    <message>
        <source>en, zh_CN or zh_TW (default: the system&apos;s language).</source>
        <translation>en、zh_CN 或 zh_TW（預設依系統設定）。</translation>
    </message>
    <message>
        <source>LANGUAGE</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多餘的參數「%1」。</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>缺少參數。</translation>
    </message>
    <message>
        <source>Unknown language “%1”. Choose en, zh_CN or zh_TW.</source>
        <translation>不支援語言「%1」。請選擇 en、zh_CN 或 zh_TW。</translation>
    </message>
    <message>
        <source>Use --help to see the options.</source>
        <translation>用 --help 檢視選項。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 需要 %2 到 %3 之間的整數。</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>無法寫出結果：%1</translation>
    </message>
    <message>
        <source>%1 (default: freestyle).</source>
        <translation>%1（預設為 freestyle）。</translation>
    </message>
    <message>
        <source>Unknown rule “%1”. Choose %2.</source>
        <translation>沒有「%1」這種規則。請選擇 %2。</translation>
    </message>
    <message>
        <source>%1 is played on %2×%2 only.</source>
        <translation>%1只能用 %2×%2 的棋盤。</translation>
    </message>
    <message>
        <source>With --export: a wooden board, in place of black and white.</source>
        <translation>配合 --export：用木紋棋盤，不用黑白棋圖。</translation>
    </message>
    <message>
        <source>With --export: only the part of the board that is in use.</source>
        <translation>配合 --export：只畫有棋子的部分。</translation>
    </message>
    <message>
        <source>With --export: leave out the coordinates.</source>
        <translation>配合 --export：不畫座標。</translation>
    </message>
    <message>
        <source>For a diagram: the first move to number, or 0 for none (default 1).</source>
        <translation>棋圖從第幾手開始標手數，0 表示不標（預設 1）。</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>For a sheet: a4 (the default) or letter.</source>
        <translation>紙張：a4（預設）或 letter。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>For a problem sheet: 4, 6 (the default) or 12.</source>
        <translation>練習卷每頁的題數：4、6（預設）或 12。</translation>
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
        <translation>不開啟視窗，把檔案匯出為棋圖（.svg、.png），或對局棋譜、練習卷（.pdf）。</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>輸出檔案</translation>
    </message>
    <message>
        <source>--%1 needs --export.</source>
        <translation>--%1 需要和 --export 一起用。</translation>
    </message>
    <message>
        <source>%1 was not written: %2</source>
        <translation>沒有寫入 %1：%2</translation>
    </message>
    <message>
        <source>The caption of a diagram, or the title of a sheet.</source>
        <translation>棋圖的說明，或對局棋譜、練習卷的標題。</translation>
    </message>
    <message>
        <source>Name the record to export, as in: wuzi --export out.pdf game.sgf</source>
        <translation>請指定要匯出的棋譜，例如：wuzi --export out.pdf game.sgf</translation>
    </message>
    <message>
        <source>For a game sheet: every game of the file, as one bulletin.</source>
        <translation>用於對局譜：把檔案中的全部對局印成一份簡報。</translation>
    </message>
    <message>
        <source>The sheet has the first of the file’s %L1 games; --all prints them all.</source>
        <translation>檔案共有 %L1 局，這裡只印了第一局；加 --all 可全部印出。</translation>
    </message>
    <message>
        <source>The encoding of the text that is read, such as GB18030, Big5 or Shift_JIS.</source>
        <translation>讀取文字所用的編碼，如 GB18030、Big5 或 Shift_JIS。</translation>
    </message>
    <message>
        <source>Unknown encoding “%1”.</source>
        <translation>不支援編碼「%1」。</translation>
    </message>
    <message>
        <source>Some text is not valid %1. Name another encoding with --encoding.</source>
        <translation>有些文字不是有效的 %1 編碼。請用 --encoding 指定其他編碼。</translation>
    </message>
</context>
<context>
    <name>wuzi::CommandList</name>
    <message>
        <source>Type a word to search all commands</source>
        <translation>輸入關鍵字，在所有命令中尋找</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>所屬</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>沒有包含這些字詞的命令。</translation>
    </message>
    <message>
        <source>Press Enter or double-click to run it.</source>
        <translation>按 Enter 鍵或按兩下即可執行。</translation>
    </message>
    <message>
        <source>%1 (on)</source>
        <translation>%1（已開啟）</translation>
    </message>
    <message>
        <source>This is done in “%1”.</source>
        <translation>請先前往「%1」再使用。</translation>
    </message>
    <message>
        <source>This is not possible at the moment.</source>
        <translation>目前無法使用這個命令。</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>Switched on: %1</source>
        <translation>已開啟：%1</translation>
    </message>
    <message>
        <source>Switched off: %1</source>
        <translation>已關閉：%1</translation>
    </message>
</context>
<context>
    <name>wuzi::CommandRow</name>
    <message>
        <source>&amp;Game</source>
        <translation>對局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>新對局(&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>再來一局(&amp;A)</translation>
    </message>
    <message>
        <source>Try a harder level</source>
        <translation>試試更難的一級</translation>
    </message>
    <message>
        <source>Play a fri&amp;end</source>
        <translation>和朋友連線(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Join a game…</source>
        <translation>加入對局(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Leave the network game</source>
        <translation>離開連線對局(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>恢復(&amp;R)</translation>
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
        <translation>認輸(&amp;S)</translation>
    </message>
    <message>
        <source>Pause the cl&amp;ocks</source>
        <translation>暫停棋鐘(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近開啟(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存為(&amp;A)…</translation>
    </message>
    <message>
        <source>Set &amp;up a position</source>
        <translation>擺棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>複製局面(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as a p&amp;icture</source>
        <translation>複製為圖片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Paste a position or record</source>
        <translation>貼上局面或棋譜(&amp;P)</translation>
    </message>
    <message>
        <source>Make this the &amp;main line</source>
        <translation>設為主線(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Delete this move and all after it</source>
        <translation>刪除這一手及後續著法(&amp;D)</translation>
    </message>
    <message>
        <source>Mar&amp;k the point at the cursor</source>
        <translation>在游標處做標記(&amp;K)</translation>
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
        <translation>圓形(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;ross</source>
        <translation>叉號(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Label…</source>
        <translation>文字標註(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Rotate or mirror</source>
        <translation>旋轉或翻轉(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate &amp;clockwise</source>
        <translation>順時針旋轉(&amp;C)</translation>
    </message>
    <message>
        <source>Rotate &amp;anticlockwise</source>
        <translation>逆時針旋轉(&amp;A)</translation>
    </message>
    <message>
        <source>Mirror &amp;left and right</source>
        <translation>左右翻轉(&amp;L)</translation>
    </message>
    <message>
        <source>Mirror &amp;top and bottom</source>
        <translation>上下翻轉(&amp;T)</translation>
    </message>
    <message>
        <source>Mirror on the &amp;diagonal</source>
        <translation>沿對角線翻轉(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Game details…</source>
        <translation>對局資訊(&amp;G)…</translation>
    </message>
    <message>
        <source>C&amp;omment on this move</source>
        <translation>給這一手加註解(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>前往(&amp;G)</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>手順(&amp;N)</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>全螢幕(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>復盤(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Mark threes and fours</source>
        <translation>標出活三和衝四(&amp;M)</translation>
    </message>
    <message>
        <source>Find a forced &amp;win</source>
        <translation>尋找必勝(&amp;W)</translation>
    </message>
    <message>
        <source>What is the &amp;threat?</source>
        <translation>對方有什麼威脅(&amp;T)</translation>
    </message>
    <message>
        <source>Show every &amp;defence</source>
        <translation>顯示所有防點(&amp;D)</translation>
    </message>
    <message>
        <source>Other &amp;engines</source>
        <translation>外部引擎(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add an engine…</source>
        <translation>新增引擎(&amp;A)…</translation>
    </message>
    <message>
        <source>Analyse with the chosen engine</source>
        <translation>用所選引擎分析</translation>
    </message>
    <message>
        <source>Play a &amp;match…</source>
        <translation>引擎對戰(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>規則(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按鍵說明(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Wuzi</source>
        <translation>關於五子(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>對弈(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>學習(&amp;L)</translation>
    </message>
    <message>
        <source>P&amp;uzzles</source>
        <translation>做題(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>棋譜(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>關閉(&amp;C)</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>設定(&amp;T)…</translation>
    </message>
    <message>
        <source>Play &amp;from here…</source>
        <translation>從這裡下起(&amp;F)…</translation>
    </message>
    <message>
        <source>First position</source>
        <translation>回到開頭</translation>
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
        <translation>最後一手</translation>
    </message>
    <message>
        <source>&amp;System default</source>
        <translation>跟隨系統(&amp;S)</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Use a picture of your own…</source>
        <translation>用自己的圖片…</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Show a record’s next moves on the board</source>
        <translation>在棋盤上標出棋譜的後續著法</translation>
    </message>
    <message>
        <source>Animate stones</source>
        <translation>落子動畫</translation>
    </message>
    <message>
        <source>Click twice to place a stone</source>
        <translation>點兩次才落子</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>A Renju foul loses the game</source>
        <translation>下出禁手即判負</translation>
    </message>
    <message>
        <source>The computer resigns lost games</source>
        <translation>電腦必敗時認輸</translation>
    </message>
    <message>
        <source>Level 8 thinks on your time</source>
        <translation>難度 8 在你思考時繼續計算</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>示範一下</translation>
    </message>
    <message>
        <source>Review in depth</source>
        <translation>深入復盤</translation>
    </message>
    <message>
        <source>Continue the course</source>
        <translation>繼續課程</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>每日一題</translation>
    </message>
    <message>
        <source>Data&amp;base</source>
        <translation>資料庫(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation>匯入檔案(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>匯入資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Collections…</source>
        <translation>棋譜集(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Export the findings…</source>
        <translation>匯出分析結果(&amp;E)…</translation>
    </message>
    <message>
        <source>Analyse &amp;only this move</source>
        <translation>只算此點(&amp;O)</translation>
    </message>
    <message>
        <source>Do &amp;not analyse this move</source>
        <translation>不算此點(&amp;N)</translation>
    </message>
    <message>
        <source>Play &amp;out this position…</source>
        <translation>讓引擎下完此局面(&amp;O)…</translation>
    </message>
    <message>
        <source>E&amp;xport or print…</source>
        <translation>匯出或列印(&amp;X)…</translation>
    </message>
    <message>
        <source>Add to a pu&amp;zzle set…</source>
        <translation>加入習題集(&amp;Z)…</translation>
    </message>
    <message>
        <source>Fi&amp;nd in comments and labels</source>
        <translation>在註解和標註中尋找(&amp;N)</translation>
    </message>
    <message>
        <source>Review with the chosen engine</source>
        <translation>用所選引擎復盤</translation>
    </message>
    <message>
        <source>&amp;New record</source>
        <translation>新增棋譜(&amp;N)</translation>
    </message>
    <message>
        <source>List the &amp;games…</source>
        <translation>對局列表(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Sources of findings…</source>
        <translation>分析結果的來源(&amp;S)…</translation>
    </message>
    <message>
        <source>Show the &amp;tree, the games and the tools</source>
        <translation>顯示變化樹、對局和工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Prove the position</source>
        <translation>證明這個局面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;List the moves of a casual game</source>
        <translation>休閒對局也顯示著法列表(&amp;L)</translation>
    </message>
    <message>
        <source>The computer talks</source>
        <translation>電腦對手會說話</translation>
    </message>
    <message>
        <source>&amp;My progress</source>
        <translation>我的進步(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Invite a friend…</source>
        <translation>邀請朋友(&amp;I)…</translation>
    </message>
    <message>
        <source>Go through it &amp;together</source>
        <translation>一起擺棋(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go on later</source>
        <translation>改天再下(&amp;G)</translation>
    </message>
    <message>
        <source>Type or correct the &amp;score sheet…</source>
        <translation>錄入或修改記錄紙(&amp;S)…</translation>
    </message>
    <message>
        <source>State the opening rule</source>
        <translation>指定開局規則</translation>
    </message>
    <message>
        <source>From here on, this is mine as &amp;Black</source>
        <translation>從這裡起，是我執黑的開局(&amp;B)</translation>
    </message>
    <message>
        <source>From here on, this is mine as &amp;White</source>
        <translation>從這裡起，是我執白的開局(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>背譜(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Rehearse against the computer</source>
        <translation>與電腦演練(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Check it against the games and the engine</source>
        <translation>用對局和引擎檢查(&amp;C)</translation>
    </message>
    <message>
        <source>Close the other tabs</source>
        <translation>關閉其他分頁</translation>
    </message>
    <message>
        <source>Save only this game as…</source>
        <translation>只把本局另存為…</translation>
    </message>
    <message>
        <source>Save only this branch as…</source>
        <translation>僅將此分支另存為…</translation>
    </message>
    <message>
        <source>Open my own puzzles…</source>
        <translation>開啟自己的習題…</translation>
    </message>
    <message>
        <source>&amp;Games in this file…</source>
        <translation>檔案中的對局(&amp;G)…</translation>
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
        <translation>按記錄紙新增對局…</translation>
    </message>
    <message>
        <source>Merge another record into this one…</source>
        <translation>合併另一份棋譜…</translation>
    </message>
    <message>
        <source>Reopen with encoding…</source>
        <translation>換一種編碼重新開啟…</translation>
    </message>
    <message>
        <source>Discard unsaved edits</source>
        <translation>放棄未儲存的修改</translation>
    </message>
    <message>
        <source>Study a copy of this game</source>
        <translation>複製本局來研究</translation>
    </message>
    <message>
        <source>The computer plays from this library</source>
        <translation>電腦按這個棋譜庫落子</translation>
    </message>
    <message>
        <source>&amp;More…</source>
        <translation>更多(&amp;M)…</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>和電腦下</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>複製邀請</translation>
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
        <translation>拒絕</translation>
    </message>
    <message>
        <source>Stop going through it</source>
        <translation>結束擺棋</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>讓電腦立即落子</translation>
    </message>
    <message>
        <source>Copy this branch</source>
        <translation>複製此分支</translation>
    </message>
    <message>
        <source>Paste into this record</source>
        <translation>貼入本棋譜</translation>
    </message>
    <message>
        <source>Flag this move</source>
        <translation>把這一手標為重點</translation>
    </message>
    <message>
        <source>Call it a good move (!)</source>
        <translation>標為好棋（!）</translation>
    </message>
    <message>
        <source>Call it a bad move (?)</source>
        <translation>標為壞棋（?）</translation>
    </message>
    <message>
        <source>Browse: only try new moves</source>
        <translation>瀏覽模式：新著法只試下</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <translation>保留這幾手</translation>
    </message>
    <message>
        <source>Drop these moves</source>
        <translation>捨棄這幾手</translation>
    </message>
    <message>
        <source>Opening rule</source>
        <translation>開局規則</translation>
    </message>
    <message>
        <source>Mor&amp;e…</source>
        <translation>更多(&amp;E)…</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>下一個分頁</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>上一個分頁</translation>
    </message>
    <message>
        <source>Previous variation</source>
        <translation>上一個變化</translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation>下一個變化</translation>
    </message>
    <message>
        <source>Go to the same position elsewhere</source>
        <translation>跳到別處的同型局面</translation>
    </message>
    <message>
        <source>Step through the game by itself</source>
        <translation>自動打譜</translation>
    </message>
    <message>
        <source>Show the record’s moves on the board</source>
        <translation>在棋盤上顯示棋譜中的著法</translation>
    </message>
    <message>
        <source>Show the engine’s findings on the board</source>
        <translation>在棋盤上顯示引擎的分析結果</translation>
    </message>
    <message>
        <source>Show the games’ moves on the board</source>
        <translation>在棋盤上顯示對局中的著法</translation>
    </message>
    <message>
        <source>M&amp;ore…</source>
        <translation>更多(&amp;O)…</translation>
    </message>
    <message>
        <source>Review every game of this file</source>
        <translation>復盤這個檔案裡的每一局</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一處失誤</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>重練失誤</translation>
    </message>
    <message>
        <source>Analyse every move again</source>
        <translation>恢復計算所有點</translation>
    </message>
    <message>
        <source>Analyse this branch…</source>
        <translation>分析此分支…</translation>
    </message>
    <message>
        <source>Write the findings as labels</source>
        <translation>把分析結果寫成標註</translation>
    </message>
    <message>
        <source>Forget this position’s findings</source>
        <translation>清除這個局面的分析結果</translation>
    </message>
    <message>
        <source>Filter the games…</source>
        <translation>篩選對局…</translation>
    </message>
    <message>
        <source>Find a win by &amp;fours (VCF)</source>
        <translation>尋找連續衝四勝（VCF）(&amp;F)</translation>
    </message>
    <message>
        <source>Prove into a file…</source>
        <translation>證明並存入檔案…</translation>
    </message>
    <message>
        <source>Copy this branch of the proof into the record</source>
        <translation>把證明的這一分支複製到棋譜</translation>
    </message>
    <message>
        <source>Play against the proof</source>
        <translation>與證明對弈</translation>
    </message>
    <message>
        <source>Close the proof</source>
        <translation>關閉證明</translation>
    </message>
    <message>
        <source>Prepare under the &amp;opening rule</source>
        <translation>按開局規則備戰(&amp;O)</translation>
    </message>
    <message>
        <source>Fifth moves</source>
        <translation>找打點</translation>
    </message>
    <message>
        <source>Balance with one move</source>
        <translation>一手平衡</translation>
    </message>
    <message>
        <source>Balance with two moves</source>
        <translation>兩手平衡</translation>
    </message>
    <message>
        <source>M&amp;y repertoire</source>
        <translation>我的開局庫(&amp;Y)</translation>
    </message>
    <message>
        <source>Stop analysing</source>
        <translation>停止分析</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>顯示通訊記錄</translation>
    </message>
    <message>
        <source>Stop the match</source>
        <translation>停止對戰</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>尋找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>Offer a &amp;draw</source>
        <translation>求和(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;witch person…</source>
        <translation>換個人(&amp;W)…</translation>
    </message>
    <message>
        <source>Settin&amp;gs of an engine</source>
        <translation>引擎設定(&amp;G)</translation>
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
        <translation>用引擎復盤(&amp;V)</translation>
    </message>
    <message>
        <source>Bring back the removed games</source>
        <translation>恢復已移除的對局</translation>
    </message>
</context>
<context>
    <name>wuzi::CommandWords</name>
    <message>
        <source>two players, computer, level, difficulty, opponent, rule, renju, gomoku, caro, board size, clock, timer, colour, color, handicap, swap2, tournament</source>
        <translation>雙人, 電腦, 難度, 級別, 對手, 規則, 連珠, 禁手, 棋盤大小, 棋鐘, 計時, 執黑, 執白, 先手, 讓子, 比賽</translation>
    </message>
    <message>
        <source>restart, rematch, start over</source>
        <translation>重新開始, 重來, 重下</translation>
    </message>
    <message>
        <source>online, network, internet, multiplayer, host</source>
        <translation>連線, 網路, 線上, 房間</translation>
    </message>
    <message>
        <source>code, online, network</source>
        <translation>口令, 連線, 網路</translation>
    </message>
    <message>
        <source>take back</source>
        <translation>復原, 悔棋</translation>
    </message>
    <message>
        <source>help me, tip</source>
        <translation>幫助, 支招</translation>
    </message>
    <message>
        <source>give up, surrender</source>
        <translation>投降, 認輸</translation>
    </message>
    <message>
        <source>draw, tie</source>
        <translation>和棋, 平手</translation>
    </message>
    <message>
        <source>name, player, user, profile</source>
        <translation>名字, 玩家, 使用者, 切換玩家</translation>
    </message>
    <message>
        <source>load, sgf, lib, renlib</source>
        <translation>載入, 讀取</translation>
    </message>
    <message>
        <source>print, pdf, png, svg, picture, image, diagram, sheet</source>
        <translation>列印, 圖片, 棋圖, 練習卷</translation>
    </message>
    <message>
        <source>language, English, Chinese, 中文, options, preferences, theme, board, colours, colors, font</source>
        <translation>語言, 英文, 選項, 主題, 棋盤, 配色, 顏色</translation>
    </message>
    <message>
        <source>mute, volume</source>
        <translation>靜音, 音量</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>關閉程式</translation>
    </message>
    <message>
        <source>lesson, course, tutorial</source>
        <translation>課程, 教學</translation>
    </message>
    <message>
        <source>problem, exercise</source>
        <translation>習題, 練習</translation>
    </message>
    <message>
        <source>history, my games, delete a game, remove a game</source>
        <translation>歷史, 對局紀錄, 刪除對局, 移除對局</translation>
    </message>
    <message>
        <source>me, statistics, rating</source>
        <translation>我, 統計, 等級分</translation>
    </message>
    <message>
        <source>analyze, evaluate, best move, win chance</source>
        <translation>形勢判斷, 勝率, 最佳著法</translation>
    </message>
    <message>
        <source>solve, vct</source>
        <translation>算殺, 解題</translation>
    </message>
    <message>
        <source>help, how to play, foul</source>
        <translation>說明, 怎麼下, 禁手</translation>
    </message>
    <message>
        <source>shortcuts, keyboard</source>
        <translation>快速鍵, 鍵盤</translation>
    </message>
    <message>
        <source>proof</source>
        <translation>證明</translation>
    </message>
</context>
<context>
    <name>wuzi::Commands</name>
    <message>
        <source>Cannot read “%1”. Type a point such as h8, a row and a column such as 7 7, or help.</source>
        <translation>看不懂「%1」。請輸入座標（如 h8）、列號和欄號（如 7 7），或輸入 help。</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>沒有可以悔的棋。</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>恢復</translation>
    </message>
    <message>
        <source>now</source>
        <translation>快下</translation>
    </message>
    <message>
        <source>It is not the computer’s turn.</source>
        <translation>現在不是電腦下。</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>認輸</translation>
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
        <translation>說明</translation>
    </message>
    <message>
        <source>quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Row %1, column %2 is off the board: both run from 0 to %3.</source>
        <translation>第 %1 列第 %2 欄在棋盤之外：列號和欄號都是 0 到 %3。</translation>
    </message>
    <message>
        <source>Commands: undo, redo, hint, now, pass, draw, resign, pause, new, help, quit.</source>
        <translation>指令：悔棋 undo、恢復 redo、提示 hint、快下 now、停一手 pass、和棋 draw、認輸 resign、暫停 pause、新局 new、說明 help、結束 quit。</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>black</source>
        <translation>執黑</translation>
    </message>
    <message>
        <source>white</source>
        <translation>執白</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>不換</translation>
    </message>
    <message>
        <source>more</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Type black or white.</source>
        <translation>請輸入「執黑」或「執白」（black 或 white）。</translation>
    </message>
    <message>
        <source>Type black, white or more.</source>
        <translation>請輸入「執黑」「執白」或「繼續」（black、white 或 more）。</translation>
    </message>
    <message>
        <source>Clocks: Black %1, White %2</source>
        <translation>剩餘時間：黑棋 %1，白棋 %2</translation>
    </message>
    <message>
        <source>This game has no clock.</source>
        <translation>本局不計時。</translation>
    </message>
    <message>
        <source>%1 Type yes or no.</source>
        <translation>%1請輸入「同意」或「拒絕」。</translation>
    </message>
    <message>
        <source>say</source>
        <translation>說</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>no</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>再來</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Hints and pauses are off during a network game.</source>
        <translation>連線對局中不能提示，也不能暫停。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a colour and its player</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>You have no game in progress.</source>
        <translation>你現在沒有進行中的對局。</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>沒有可以恢復的棋。</translation>
    </message>
    <message>
        <source>There is no request to answer.</source>
        <translation>對方沒有提出請求。</translation>
    </message>
    <message>
        <source>You are playing a friend. Type leave before you choose another opponent.</source>
        <translation>你正在和朋友連線。想換對手，請先輸入「離開」（leave）。</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>human</source>
        <translation>雙人</translation>
    </message>
    <message>
        <source>Your game is being saved again.</source>
        <translation>對局已恢復正常儲存。</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Commands: say TEXT, undo, draw, resign, rematch, together, yes, no, pass, later, leave, help, quit.</source>
        <translation>指令：說 say（後接要說的話）、悔棋 undo、和棋 draw、認輸 resign、再來 rematch、擺棋 together、同意 yes、拒絕 no、停一手 pass、封盤 later、離開 leave、說明 help、結束 quit。</translation>
    </message>
    <message>
        <source>later</source>
        <translation>封盤</translation>
    </message>
    <message>
        <source>Only a game that has begun, and has no clock, can be put aside.</source>
        <translation>只有已經開始、又不計時的對局才能封盤。</translation>
    </message>
    <message>
        <source>The game is put aside. To go on, both of you start Wuzi again as you did this time.</source>
        <translation>已封盤。想接著下時，雙方照這次的方式再啟動五子即可。</translation>
    </message>
    <message>
        <source>together</source>
        <translation>擺棋</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>標記</translation>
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
        <translation>開頭</translation>
    </message>
    <message>
        <source>last</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The game is put aside. To go on, both of you start Wuzi again as you did this time, you with --code %1.</source>
        <translation>已封盤。想接著下時，雙方照這次的方式再啟動五子即可，你這邊請加上 --code %1。</translation>
    </message>
</context>
<context>
    <name>wuzi::Commentary</name>
    <message>
        <source>The computer wants to play on.</source>
        <translation>電腦不同意和棋，想繼續下。</translation>
    </message>
    <message>
        <source>The computer is still thinking.</source>
        <translation>電腦還在思考。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The computer waits while you look back.</source>
        <translation>回看棋局時，電腦暫停落子。</translation>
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
        <translation>%1時間不多了：%2。</translation>
    </message>
    <message>
        <source>%1, opening %2.</source>
        <translation>%1，開局：%2。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A step of the opening is taken back. %1</source>
        <translation>已撤回開局中的一步。%1</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>還沒輪到你。</translation>
    </message>
    <message>
        <source>The clocks are paused. A move starts them again.</source>
        <translation>棋鐘已暫停，落子即繼續。</translation>
    </message>
</context>
<context>
    <name>wuzi::Database</name>
    <message>
        <source>My games</source>
        <translation>我的對局</translation>
    </message>
    <message>
        <source>The database “%1” cannot be used: %2</source>
        <translation>資料庫「%1」無法使用：%2</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>這是一個資料夾。</translation>
    </message>
    <message>
        <source>It belongs to another program, and is left alone.</source>
        <translation>它屬於別的程式，未作更動。</translation>
    </message>
    <message>
        <source>It is from a newer version of Wuzi, and is left alone.</source>
        <translation>它來自較新版本的五子，未作更動。</translation>
    </message>
    <message>
        <source>The database was damaged, and has been set aside as “%1”. Findings saved from it: %2. Import your collections again.</source>
        <translation>資料庫已損毀，原檔案改名為「%1」留存。從中救回 %2 筆分析結果。請重新匯入棋譜集。</translation>
    </message>
    <message>
        <source>Some text is not valid %1, so names may be wrong.</source>
        <translation>有些文字不是有效的 %1，棋手姓名可能有誤。</translation>
    </message>
    <message>
        <source>Games added: %L1. Findings added: %L2. Known already, or empty: %L3.</source>
        <translation>新增對局 %L1 局、分析結果 %L2 筆；已有或沒有內容的 %L3 項已略過。</translation>
    </message>
    <message>
        <source>The folder holds no records.</source>
        <translation>資料夾裡沒有棋譜。</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>檔案已損毀。</translation>
    </message>
    <message>
        <source>It is not one of Wuzi’s databases.</source>
        <translation>這不是五子的資料庫。</translation>
    </message>
    <message>
        <source>The disk is full, or has failed.</source>
        <translation>磁碟已滿或發生故障。</translation>
    </message>
    <message>
        <source>It is damaged. A command that writes to it, such as import, rescues its findings.</source>
        <translation>它已損毀。執行 import 等會寫入它的指令，即可救回其中的分析結果。</translation>
    </message>
    <message>
        <source>Another program is holding it.</source>
        <translation>另一個程式正在佔用它。</translation>
    </message>
    <message>
        <source>The disk is full or read-only.</source>
        <translation>磁碟已滿或為唯讀。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>沒有這個檔案。</translation>
    </message>
    <message>
        <source>It cannot be renamed.</source>
        <translation>無法將它重新命名。</translation>
    </message>
    <message>
        <source>It is damaged, and its rescue failed. The file is kept, and its next use tries again. %1</source>
        <translation>它已損毀，且未能救回。原檔案仍然保留，下次使用時會再試。%1</translation>
    </message>
    <message>
        <source>It seems damaged, and cannot be rescued while the disk is full or read-only.</source>
        <translation>它似乎已損壞；磁碟已滿或唯讀，暫時無法搶救。</translation>
    </message>
    <message>
        <source>It is from an earlier version of Wuzi, and its update was cancelled. Nothing is lost.</source>
        <translation>它來自舊版五子，升級已取消。資料沒有遺失。</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The games have changed meanwhile. Try again.</source>
        <translation>對局剛剛有變動，請再試一次。</translation>
    </message>
    <message>
        <source>Games that state no rule, and were taken as %1: %L2. To change that, import them again with their rule.</source>
        <translation>%L2 局未註明規則，已按 %1 處理。如需更改，請指定規則後重新匯入。</translation>
    </message>
    <message>
        <source>It cannot be opened. The disk may be read-only, or the file may be someone else’s.</source>
        <translation>無法開啟。磁碟可能是唯讀的，或檔案屬於其他使用者。</translation>
    </message>
    <message>
        <source>The collection also keeps earlier games that are in none of these files. To have only these, remove it and import again.</source>
        <translation>這個棋譜集裡還留有以前匯入、但不在這些檔案中的對局。如果只要這些檔案裡的對局，請移除它再重新匯入。</translation>
    </message>
    <message>
        <source>It is still read as %1. To change that, import the file itself.</source>
        <translation>仍以 %1 讀取。如要變更，請單獨匯入該檔案。</translation>
    </message>
    <message>
        <source>Old copies taken out, of games that were corrected or have left their files: %L1.</source>
        <translation>移除了 %L1 份舊棋譜，它們已被更正，或已不在原檔案中。</translation>
    </message>
    <message>
        <source>It seems incomplete or damaged, so the games of its last import stay.</source>
        <translation>檔案似乎不完整或已損壞，因此保留上次匯入的對局。</translation>
    </message>
</context>
<context>
    <name>wuzi::DatabaseActions</name>
    <message>
        <source>The import was stopped. Import the same again to add the rest.</source>
        <translation>匯入已停止。再匯入一次，即可補上其餘部分。</translation>
    </message>
    <message>
        <source>Further remarks: %L1.</source>
        <translation>另有 %L1 則提示。</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在匯入…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在匯出…</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>沒有匯出。%1</translation>
    </message>
    <message>
        <source>Import into the database</source>
        <translation>匯入資料庫</translation>
    </message>
    <message>
        <source>Records and Rapfi databases (%1)</source>
        <translation>棋譜和 Rapfi 資料庫 (%1)</translation>
    </message>
    <message>
        <source>The &amp;rule of games that name none:</source>
        <translation>未註明規則的對局按(&amp;R)：</translation>
    </message>
    <message>
        <source>Export the findings</source>
        <translation>匯出分析結果</translation>
    </message>
    <message>
        <source>Rapfi and Yixin-Board databases (*.db)</source>
        <translation>Rapfi 和弈心介面的資料庫 (*.db)</translation>
    </message>
    <message>
        <source>Take “%1” out of the database?</source>
        <translation>要把「%1」移出資料庫嗎？</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>The database is busy. Try again when it has finished.</source>
        <translation>資料庫正忙，請等它完成後再試。</translation>
    </message>
    <message>
        <source>Removing the collection…</source>
        <translation>正在移除棋譜集…</translation>
    </message>
    <message>
        <source>“%1” is no longer in the database.</source>
        <translation>「%1」已移出資料庫。</translation>
    </message>
    <message>
        <source>Updating the database for this version…</source>
        <translation>正在升級資料庫…</translation>
    </message>
    <message>
        <source>Files whose names and results may be misread: %L1.</source>
        <translation>姓名和勝負可能讀錯的檔案：%L1 個。</translation>
    </message>
    <message>
        <source>Imp&amp;ort those with encoding…</source>
        <translation>換一種編碼匯入這些檔案(&amp;O)…</translation>
    </message>
    <message>
        <source>Files read in the encoding that you chose: %L1.</source>
        <translation>按你選定的編碼讀取的檔案：%L1 個。</translation>
    </message>
    <message>
        <source>Sh&amp;ow the whole report…</source>
        <translation>檢視完整報告(&amp;O)…</translation>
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
        <translation>未儲存的修改無法恢復，已另存為 %1。</translation>
    </message>
    <message>
        <source>It is open in another window</source>
        <translation>已在另一個視窗中開啟</translation>
    </message>
    <message>
        <source>“%1” has changed since; those changes are not shown.</source>
        <translation>「%1」此後已被改動；那些改動未顯示。</translation>
    </message>
</context>
<context>
    <name>wuzi::DrillPage</name>
    <message>
        <source>That point is not on offer.</source>
        <translation>這裡不是打點。</translation>
    </message>
    <message>
        <source>That point is taken.</source>
        <translation>這個點已經用過了。</translation>
    </message>
    <message>
        <source>That is not in your repertoire. Try again. It will come back tomorrow.</source>
        <translation>你的開局庫裡不是這樣下的。再試一次，明天還會再考。</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ 對了。</translation>
    </message>
    <message>
        <source>My repertoire: you have Black</source>
        <translation>我的開局庫：你執黑</translation>
    </message>
    <message>
        <source>My repertoire: you have White</source>
        <translation>我的開局庫：你執白</translation>
    </message>
    <message>
        <source>My repertoire</source>
        <translation>我的開局庫</translation>
    </message>
    <message>
        <source>Your opponent’s turn…</source>
        <translation>輪到對手…</translation>
    </message>
    <message>
        <source>That is all for this line.</source>
        <translation>這個變化背完了。</translation>
    </message>
    <message>
        <source>Nothing is due today.</source>
        <translation>今天沒有要複習的。</translation>
    </message>
    <message>
        <source>Done: %1 of %2 right at the first try.</source>
        <translation>完成：%2 題中有 %1 題一次答對。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>示範一下</translation>
    </message>
    <message>
        <source>Learn more new moves</source>
        <translation>再學一些新著法</translation>
    </message>
    <message>
        <source>Back to Learn</source>
        <translation>返回學習</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一個變化</translation>
    </message>
    <message>
        <source>Stay Black</source>
        <translation>不交換，執黑</translation>
    </message>
    <message>
        <source>Stay White</source>
        <translation>不交換，執白</translation>
    </message>
    <message>
        <source>Swap, and take White</source>
        <translation>交換，改執白</translation>
    </message>
    <message>
        <source>Swap, and take Black</source>
        <translation>交換，改執黑</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>宣告打數</translation>
    </message>
    <message>
        <source>offered</source>
        <translation>打點</translation>
    </message>
    <message>
        <source>in your repertoire</source>
        <translation>你開局庫裡的著法</translation>
    </message>
    <message>
        <source>%1 is in your repertoire, but it is proven to lose.</source>
        <translation>%1 在你的開局庫中，但已證明這步必敗。</translation>
    </message>
</context>
<context>
    <name>wuzi::EditActions</name>
    <message>
        <source>This is now the main line.</source>
        <translation>已設為主線。</translation>
    </message>
    <message>
        <source>flagging a move</source>
        <translation>標為重點</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>文字標註</translation>
    </message>
    <message>
        <source>&amp;Text on %1 (empty for none):</source>
        <translation>%1 上的文字，留空則刪除(&amp;T)：</translation>
    </message>
    <message>
        <source>The branch is deleted. Undo brings it back.</source>
        <translation>已刪除分支，復原即可找回。</translation>
    </message>
    <message>
        <source>This branch has been copied. Paste it into another record with %1.</source>
        <translation>已複製此分支。按 %1 可貼入另一份棋譜。</translation>
    </message>
    <message>
        <source>You are now changing a copy. The game in My games stays as it was played.</source>
        <translation>你現在改的是副本，「我的對局」裡的原局不變。</translation>
    </message>
    <message>
        <source>This move is now flagged.</source>
        <translation>已把這一手標為重點。</translation>
    </message>
    <message>
        <source>This move is no longer flagged.</source>
        <translation>已取消這一手的重點標記。</translation>
    </message>
</context>
<context>
    <name>wuzi::Editor</name>
    <message>
        <source>adding a variation</source>
        <translation>新增變化</translation>
    </message>
    <message>
        <source>keeping the tried moves</source>
        <translation>把試下的著法存入棋譜庫</translation>
    </message>
</context>
<context>
    <name>wuzi::EncodingDialog</name>
    <message>
        <source>Use it for &amp;all RenLib libraries</source>
        <translation>所有 RenLib 棋譜庫都用這種編碼(&amp;A)</translation>
    </message>
    <message>
        <source>Reopen with encoding</source>
        <translation>換一種編碼重新開啟</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡體中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁體中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓文</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>斯拉夫文字</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西歐文字</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中歐文字</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波羅的海文字</translation>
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
        <translation>重新開啟(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>編碼(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Preview:</source>
        <translation>預覽(&amp;P)：</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在讀取…</translation>
    </message>
    <message>
        <source>Some text is not valid in this encoding.</source>
        <translation>有些文字不符合這種編碼。</translation>
    </message>
    <message>
        <source>No text in this file depends on the encoding.</source>
        <translation>這個檔案裡沒有受編碼影響的文字。</translation>
    </message>
    <message>
        <source>Import with encoding</source>
        <translation>按指定編碼匯入</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>匯入(&amp;I)</translation>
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
        <translation>顯示幾個選點(&amp;L)</translation>
    </message>
</context>
<context>
    <name>wuzi::EngineClient</name>
    <message>
        <source>It is not among the engines that have been added.</source>
        <translation>尚未新增這個引擎。</translation>
    </message>
    <message>
        <source>%1 Its last words were “%2”.</source>
        <translation>%1它最後輸出的是「%2」。</translation>
    </message>
    <message>
        <source>It refuses the game: “%1”.</source>
        <translation>引擎不接受這局棋：「%1」。</translation>
    </message>
    <message>
        <source>It played %1, which is off the board.</source>
        <translation>引擎下在了棋盤之外的 %1。</translation>
    </message>
    <message>
        <source>It did not answer START with OK within %1 s, as a Gomocup engine would.</source>
        <translation>程式沒有在 %1 秒內按 Gomocup 協定用 OK 回應 START。</translation>
    </message>
    <message>
        <source>It gave no move, only “%1”.</source>
        <translation>引擎沒有給出著法，只回答了「%1」。</translation>
    </message>
    <message>
        <source>It did not move within %1 s and a tolerance of %2 s.</source>
        <translation>引擎在 %1 秒（另有 %2 秒寬限）內沒有落子。</translation>
    </message>
    <message>
        <source>It suggests a move that is not allowed.</source>
        <translation>它給出的著法不合規則。</translation>
    </message>
    <message>
        <source>It cannot take a position in which a side has passed or has extra stones: “%1”.</source>
        <translation>它無法接受有一方停一手或多出棋子的局面：「%1」。</translation>
    </message>
</context>
<context>
    <name>wuzi::EngineDialog</name>
    <message>
        <source>Engine settings</source>
        <translation>引擎設定</translation>
    </message>
    <message>
        <source>&amp;Program:</source>
        <translation>程式(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名稱(&amp;N)：</translation>
    </message>
    <message>
        <source>Under a new name it is added as a second engine.</source>
        <translation>換一個名稱，就會另外新增為一個引擎。</translation>
    </message>
    <message>
        <source>&amp;Arguments:</source>
        <translation>啟動參數(&amp;A)：</translation>
    </message>
    <message>
        <source>Put quotes around one that has spaces.</source>
        <translation>含空格的參數請加半形雙引號。</translation>
    </message>
    <message>
        <source>&amp;INFO settings:</source>
        <translation>INFO 設定(&amp;I)：</translation>
    </message>
    <message>
        <source>A key and a value on each line, such as max_depth 12.</source>
        <translation>每行一個名稱和一個值，例如 max_depth 12。</translation>
    </message>
    <message>
        <source>“%1” is not a key and a value.</source>
        <translation>「%1」不是「名稱 值」的格式。</translation>
    </message>
</context>
<context>
    <name>wuzi::EngineLog</name>
    <message>
        <source>Engine log</source>
        <translation>引擎通訊記錄</translation>
    </message>
</context>
<context>
    <name>wuzi::EngineProcess</name>
    <message>
        <source>It cannot be started: %1</source>
        <translation>程式無法啟動：%1</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>引擎當掉了。</translation>
    </message>
    <message>
        <source>It floods its output.</source>
        <translation>引擎的輸出過多。</translation>
    </message>
    <message>
        <source>It quit, with exit status %1.</source>
        <translation>引擎已結束，結束代碼為 %1。</translation>
    </message>
</context>
<context>
    <name>wuzi::EngineTools</name>
    <message>
        <source>%1 is no longer listed. Its file is untouched.</source>
        <translation>已從清單中移除 %1，檔案本身未改動。</translation>
    </message>
    <message>
        <source>No engine has been added</source>
        <translation>還沒有新增引擎</translation>
    </message>
    <message>
        <source>Choose an engine’s program</source>
        <translation>選擇引擎程式</translation>
    </message>
    <message>
        <source>%1 was not added. %2</source>
        <translation>未能新增 %1。%2</translation>
    </message>
    <message>
        <source>Trying %1…</source>
        <translation>正在測試 %1…</translation>
    </message>
    <message>
        <source>%1 works with these settings. They count from its next start.</source>
        <translation>%1 在這些設定下運作正常，下次啟動引擎時生效。</translation>
    </message>
    <message>
        <source>The settings of %1 were not changed. %2</source>
        <translation>%1 的設定沒有變更。%2</translation>
    </message>
    <message>
        <source>Cha&amp;nge its settings…</source>
        <translation>修改設定(&amp;N)…</translation>
    </message>
    <message>
        <source>%1 works. Choose it beside the Analyse button, or as a player under New game, More options.</source>
        <translation>%1 可以使用。可以在「分析」按鈕旁選用它，也可以在「新對局」的「更多選項」裡選它對弈。</translation>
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
        <translation>%1先，找出防點。</translation>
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
        <translation>對了。</translation>
    </message>
    <message>
        <source>That wins, but there is a shorter way.</source>
        <translation>這樣也能贏，不過還有更快的殺法。</translation>
    </message>
    <message>
        <source>Not this one: %1 answers at %2, and the attack runs out.</source>
        <translation>不對：%1防在 %2，你的進攻就斷了。</translation>
    </message>
    <message>
        <source>Not this one.</source>
        <translation>這手不對。</translation>
    </message>
    <message>
        <source>%1 answers at %2. Go on.</source>
        <translation>%1應在 %2，接著來。</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>下在 %1。</translation>
    </message>
    <message>
        <source>Make a four.</source>
        <translation>先衝四。</translation>
    </message>
    <message>
        <source>Make an open three.</source>
        <translation>先做活三。</translation>
    </message>
    <message>
        <source>%1 to play: win in two moves.</source>
        <translation>%1先，兩步勝。</translation>
    </message>
    <message>
        <source>The game is already over in this position.</source>
        <translation>這個局面已經下完了。</translation>
    </message>
    <message>
        <source>%1 to play: win in %2 moves, with a four every move.</source>
        <translation>%1先，連續衝四勝（%2 步）。</translation>
    </message>
    <message>
        <source>%1 to play: win in %2 moves, with threes and fours.</source>
        <translation>%1先，追勝（%2 步）。</translation>
    </message>
    <message>
        <source>White to play: win in %1 moves, with fours that trap Black on a forbidden point.</source>
        <translation>白先，衝四抓禁勝（%1 步）。</translation>
    </message>
    <message>
        <source>Wuzi finds nothing to solve here: no forced win, and no threat that you can stop.</source>
        <translation>這個局面沒有可做的題：既沒算出殺棋，也沒有防得住的威脅。</translation>
    </message>
    <message>
        <source>That’s a good move. Well done!</source>
        <translation>好棋，答對了！</translation>
    </message>
    <message>
        <source>That’s strong too, but here you need to win with fours alone. Try another move.</source>
        <translation>這手也不錯，不過本題要一路衝四取勝。換一手試試。</translation>
    </message>
    <message>
        <source>That’s strong too, but here every move must make a three or a four. Try another move.</source>
        <translation>這手也不錯，不過本題每一手都要是活三或衝四。換一手試試。</translation>
    </message>
    <message>
        <source>That isn’t a four, so %1 has time to play %2.</source>
        <translation>這手不是衝四，%1就能搶到 %2。</translation>
    </message>
    <message>
        <source>That isn’t a four or an open three, so %1 has time to play %2.</source>
        <translation>這手不是衝四，也不是活三，%1就能搶到 %2。</translation>
    </message>
    <message>
        <source>That doesn’t win. Try another move.</source>
        <translation>這樣贏不了，換一手試試。</translation>
    </message>
    <message>
        <source>Not this one: %1 wins at once, with five.</source>
        <translation>不對：%1直接成五了。</translation>
    </message>
    <message>
        <source>Wuzi can’t tell whether that works, so it doesn’t count against you. Try another move.</source>
        <translation>這手棋電腦算不清，不算你答錯。換一手試試。</translation>
    </message>
    <message>
        <source>Black can’t block at %1, a forbidden point, and plays %2. Go on.</source>
        <translation>%1 是禁手，黑棋擋不了，只好下 %2。接著來。</translation>
    </message>
    <message>
        <source>Wuzi has no hint for this position.</source>
        <translation>這個局面給不出提示。</translation>
    </message>
    <message>
        <source>%1 to play: win in %2 moves, beginning with a quiet threat.</source>
        <translation>%1先，先做殺，%2 步勝。</translation>
    </message>
    <message>
        <source>%1 to play: make %2.</source>
        <translation>%1先，請下出%2。</translation>
    </message>
    <message>
        <source>Show a point that is forbidden to Black.</source>
        <translation>請指出黑棋的一個禁手點。</translation>
    </message>
    <message>
        <source>%1 to play: place a stone that leaves the game level.</source>
        <translation>%1先，請下一子，讓雙方機會相當。</translation>
    </message>
    <message>
        <source>Wuzi has no solution for this position.</source>
        <translation>這個局面暫時給不出答案。</translation>
    </message>
    <message>
        <source>Here is the solution.</source>
        <translation>答案如圖。</translation>
    </message>
    <message>
        <source>That four buys time, but there is still a threat.</source>
        <translation>衝四爭到了一手，但對方仍有威脅。</translation>
    </message>
    <message>
        <source>Not this one: %1 wins with %2.</source>
        <translation>不對：%1能靠%2取勝。</translation>
    </message>
    <message>
        <source>Well defended! %1 has no quick win now.</source>
        <translation>防住了！%1一時贏不了了。</translation>
    </message>
    <message>
        <source>Wuzi gives Black %1 and White %2.</source>
        <translation>電腦估計勝率：黑 %1，白 %2。</translation>
    </message>
    <message>
        <source>Black may play there.</source>
        <translation>那裡不是禁手，黑棋可以下。</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>請選 %1。</translation>
    </message>
    <message>
        <source>Follow each line through your stones. Which still has room for five?</source>
        <translation>順著自己的棋子看每條線：哪條還有連五的空間？</translation>
    </message>
    <message>
        <source>Where would one black stone make two threes, two fours or six in a row?</source>
        <translation>黑棋下在哪裡，會同時形成兩個活三、兩個四，或者長連？</translation>
    </message>
    <message>
        <source>Black is usually ahead. Try a stone that does little for Black.</source>
        <translation>通常是黑棋佔優。試試對黑棋用處不大的一手。</translation>
    </message>
    <message>
        <source>Whose stones work together, and have room to grow?</source>
        <translation>哪一方的棋子互相配合，又有發展的空間？</translation>
    </message>
    <message>
        <source>Don’t force yet. Prepare a win by fours.</source>
        <translation>先別急著衝四、活三，做一手殺。</translation>
    </message>
    <message>
        <source>%1 to play.</source>
        <translation>%1先。</translation>
    </message>
    <message>
        <source>%1 is to play. Which colour would you take? Choose a black or a white stone on the board.</source>
        <translation>輪到%1下。你願意執哪一方？請在棋盤上選一顆黑子或白子。</translation>
    </message>
    <message>
        <source>%1 to play and win, with a four every move.</source>
        <translation>%1先，連續衝四勝。</translation>
    </message>
    <message>
        <source>%1 to play and win, with threes and fours.</source>
        <translation>%1先，追勝。</translation>
    </message>
    <message>
        <source>%1 to play and win.</source>
        <translation>%1先勝。</translation>
    </message>
    <message>
        <source>It counts as solved once you find it without being shown the move.</source>
        <translation>不看答案自己下出來，才算完成。</translation>
    </message>
    <message>
        <source>Wuzi finds no win after that. Try another move.</source>
        <translation>這樣下，電腦找不到勝法。換一手試試。</translation>
    </message>
    <message>
        <source>That isn’t the author’s answer. Try another move.</source>
        <translation>這不是作者的答案。換一手試試。</translation>
    </message>
    <message>
        <source>That doesn’t make %1. Try another move.</source>
        <translation>這一手沒有形成%1。換一手試試。</translation>
    </message>
    <message>
        <source>That makes no threat. Try a move that %1 has to answer.</source>
        <translation>這一手沒有威脅。試試讓%1不得不應的下法。</translation>
    </message>
    <message>
        <source>That’s the author’s answer. Well done!</source>
        <translation>這就是作者的答案。做得好！</translation>
    </message>
    <message>
        <source>The move is neither a three nor a four.</source>
        <translation>這一手既不是活三，也不是衝四。</translation>
    </message>
    <message>
        <source>This wins too, though the author chose another move.</source>
        <translation>這樣下也能贏，不過作者選的是另一手。</translation>
    </message>
    <message>
        <source>%1 to play: block an open two.</source>
        <translation>%1先：擋住一個活二。</translation>
    </message>
    <message>
        <source>%1 to play: make an open two.</source>
        <translation>%1先：做一個活二。</translation>
    </message>
    <message>
        <source>That lets the quick win go. Try another move.</source>
        <translation>這樣就錯過速勝了，換一手試試。</translation>
    </message>
    <message>
        <source>%1’s two stones still have room on both sides. Try another move.</source>
        <translation>%1的兩顆子兩頭都還空著，換一手試試。</translation>
    </message>
    <message>
        <source>That wins too, but you can win sooner. Try again.</source>
        <translation>這樣也能贏，不過還有更快的，再試試。</translation>
    </message>
    <message>
        <source>%1. Well done!</source>
        <translation>%1，真棒！</translation>
    </message>
    <message>
        <source>Yes, that wins!</source>
        <translation>對，這樣就贏了！</translation>
    </message>
    <message>
        <source>Yes, that stops it!</source>
        <translation>對，這樣就防住了！</translation>
    </message>
    <message>
        <source>Well defended!</source>
        <translation>防得好！</translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <translation>要點：%1。</translation>
    </message>
    <message>
        <source>That isn’t five in a row yet. One stone will do it: look again.</source>
        <translation>還沒連成五子。只差一子了，再找找。</translation>
    </message>
    <message>
        <source>Right. That takes the open two’s room away.</source>
        <translation>對，這樣活二就施展不開了。</translation>
    </message>
    <message>
        <source>%1 to play: win within %2 stones, the five included.</source>
        <translation>%1先：%2 子之內連成五（連五的一子也算）。</translation>
    </message>
    <message>
        <source>%1 to play: show every first move that wins within %2 stones.</source>
        <translation>%1先：找出所有能在 %2 子之內取勝的第一手。</translation>
    </message>
    <message>
        <source>Show every point that is forbidden to Black.</source>
        <translation>找出黑方所有的禁手點。</translation>
    </message>
    <message>
        <source>%1 to play: show every point that is asked for.</source>
        <translation>%1先：找出所有符合要求的點。</translation>
    </message>
    <message>
        <source>Wuzi cannot judge this kind of task.</source>
        <translation>五子無法評判這類題目。</translation>
    </message>
    <message>
        <source>That is the author’s answer, but Wuzi cannot confirm it. It finds that %1 wins.</source>
        <translation>這是作者的答案，但五子無法證實；五子算出 %1 可以取勝。</translation>
    </message>
    <message>
        <source>Still to be found: %1.</source>
        <translation>還沒找到的點：%1。</translation>
    </message>
    <message>
        <source>Right. There is more to find.</source>
        <translation>對了，還有別的點。</translation>
    </message>
    <message>
        <source>Not this one: after %1 answers at %2, your stones are too few to win.</source>
        <translation>這手不行：%1應在 %2 之後，剩下的子數不夠取勝。</translation>
    </message>
    <message>
        <source>That is all of them. Well done!</source>
        <translation>全部找到了，真棒！</translation>
    </message>
    <message>
        <source>Points left to find: %1.</source>
        <translation>還有 %1 個點沒找到。</translation>
    </message>
</context>
<context>
    <name>wuzi::ExportDialog</name>
    <message>
        <source>Export or print</source>
        <translation>匯出或列印</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>匯出內容</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>棋圖</translation>
    </message>
    <message>
        <source>Game sheet</source>
        <translation>對局棋譜</translation>
    </message>
    <message>
        <source>Problem sheet</source>
        <translation>練習卷</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Finding the answers…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>另存為(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>列印(&amp;P)…</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 頁，共 %2 頁</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 圖片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 向量圖 (*.svg)</translation>
    </message>
</context>
<context>
    <name>wuzi::ExportForm</name>
    <message>
        <source>&amp;From:</source>
        <translation>來源(&amp;F)：</translation>
    </message>
    <message>
        <source>Wuzi’s puzzles</source>
        <translation>內建習題</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>我的錯題</translation>
    </message>
    <message>
        <source>A puzzle set</source>
        <translation>習題集</translation>
    </message>
    <message>
        <source>F&amp;ile:</source>
        <translation>檔案(&amp;I)：</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>主題(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>規則(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>難度(&amp;D)：</translation>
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
        <translation>困難</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>題數(&amp;M)：</translation>
    </message>
    <message>
        <source>Pick other p&amp;uzzles</source>
        <translation>換一批(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>標題(&amp;T)：</translation>
    </message>
    <message>
        <source>To a pa&amp;ge:</source>
        <translation>每頁(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Answers on the last page</source>
        <translation>末頁附答案(&amp;A)</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>紙張(&amp;E)：</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>樣式(&amp;L)：</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>與螢幕相同</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不顯示</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>From move %1</source>
        <translation>從第 %1 手起</translation>
    </message>
    <message>
        <source>&amp;Move numbers:</source>
        <translation>手數(&amp;M)：</translation>
    </message>
    <message>
        <source>Cap&amp;tion:</source>
        <translation>說明(&amp;T)：</translation>
    </message>
    <message>
        <source>Crop to the sto&amp;nes</source>
        <translation>只畫有棋子的部分(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;oordinates</source>
        <translation>座標(&amp;O)</translation>
    </message>
    <message>
        <source>Mar&amp;ks and labels</source>
        <translation>標記和標註(&amp;K)</translation>
    </message>
    <message>
        <source>The &amp;review’s remarks</source>
        <translation>復盤評語(&amp;R)</translation>
    </message>
    <message>
        <source>Remarks (review the game first)</source>
        <translation>復盤評語（請先復盤）</translation>
    </message>
    <message>
        <source>Open puzzles</source>
        <translation>開啟習題</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>All %L1 games, as a &amp;bulletin</source>
        <translation>全部 %L1 局印成簡報(&amp;B)</translation>
    </message>
</context>
<context>
    <name>wuzi::Exports</name>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已儲存為「%1」。</translation>
    </message>
    <message>
        <source>“%1” was not saved.</source>
        <translation>「%1」沒有儲存。</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>印表機沒有接收這些頁面。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已傳送到印表機。</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>沒有列印。</translation>
    </message>
    <message>
        <source>The board has been copied as a picture.</source>
        <translation>已把棋盤複製為圖片。</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>正在產生頁面…</translation>
    </message>
    <message>
        <source>Sending the pages to the printer…</source>
        <translation>正在將頁面傳送到印表機…</translation>
    </message>
    <message>
        <source>The file could not be written.</source>
        <translation>無法寫入檔案。</translation>
    </message>
</context>
<context>
    <name>wuzi::FifthsChart</name>
    <message>
        <source>Black’s chance with each fifth move</source>
        <translation>各打點的黑方勝率</translation>
    </message>
</context>
<context>
    <name>wuzi::FileQuestion</name>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>SGF collections (*.sgf *.SGF)</source>
        <translation>SGF 棋譜集 (*.sgf *.SGF)</translation>
    </message>
    <message>
        <source>Puzzle sets (*.sgf *.SGF *.json)</source>
        <translation>題集 (*.sgf *.SGF *.json)</translation>
    </message>
</context>
<context>
    <name>wuzi::Files</name>
    <message>
        <source>That file is another kind of database, and is left alone.</source>
        <translation>該檔案是另一種資料庫，未作更動。</translation>
    </message>
    <message>
        <source>Part of the original would be lost. Choose another name.</source>
        <translation>這樣會遺失原檔案的部分內容。請換一個檔名。</translation>
    </message>
    <message>
        <source>The file exists, and what it holds would be lost. Choose another name.</source>
        <translation>該檔案已存在，其中的內容會遺失。請換一個檔名。</translation>
    </message>
    <message>
        <source>It is the database in use, and is left alone.</source>
        <translation>它是正在使用的資料庫，未作更動。</translation>
    </message>
    <message>
        <source>A match is still writing to that file. Wait for it to end, or choose another name.</source>
        <translation>有一場對戰正在寫入該檔案。請等它結束，或換一個檔名。</translation>
    </message>
    <message>
        <source>Another program has changed %1, so the work goes to %2.</source>
        <translation>%1 已被其他程式改動，因此結果改存到 %2。</translation>
    </message>
</context>
<context>
    <name>wuzi::FindingActions</name>
    <message>
        <source>The findings of “%1” are no longer in the database.</source>
        <translation>「%1」的分析結果已從資料庫中移除。</translation>
    </message>
    <message>
        <source>Remove the findings of “%2” (%L1)? Proofs stay. This cannot be undone.</source>
        <translation>移除「%2」的 %L1 條分析結果嗎？證明會保留。此操作無法撤銷。</translation>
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
        <translation>正在統計分析結果…</translation>
    </message>
    <message>
        <source>This position’s findings are forgotten.</source>
        <translation>這個局面的分析結果已清除。</translation>
    </message>
    <message>
        <source>Forget every finding in this table, proofs too? This cannot be undone.</source>
        <translation>清除這張表裡的全部分析結果（包括證明）嗎？此操作無法撤銷。</translation>
    </message>
    <message>
        <source>F&amp;orget</source>
        <translation>清除(&amp;O)</translation>
    </message>
    <message>
        <source>The database is busy. Try again when it has finished.</source>
        <translation>資料庫正忙，請等它完成後再試。</translation>
    </message>
    <message>
        <source>Removing the findings…</source>
        <translation>正在移除分析結果…</translation>
    </message>
</context>
<context>
    <name>wuzi::FindingWording</name>
    <message>
        <source>Wins</source>
        <translation>必勝</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>必敗</translation>
    </message>
    <message>
        <source>W%1</source>
        <comment>a win in so many moves</comment>
        <translation>勝%1</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>a loss in so many moves</comment>
        <translation>負%1</translation>
    </message>
    <message>
        <source>%1’s choice</source>
        <translation>%1 的選點</translation>
    </message>
    <message>
        <source>Black %1% · draw %2% · White %3%</source>
        <translation>黑 %1% · 和 %2% · 白 %3%</translation>
    </message>
    <message>
        <source>%1% draws, counted as half</source>
        <translation>和棋 %1%，以半勝計入</translation>
    </message>
    <message>
        <source>Black %1% · White %2%</source>
        <translation>黑 %1% · 白 %2%</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>據 %1：%2</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>%L1 局</translation>
    </message>
    <message>
        <source>Games: %L1 (Black won %L2, drawn %L3, White won %L4)</source>
        <translation>%L1 局（黑勝 %L2，和 %L3，白勝 %L4）</translation>
    </message>
    <message>
        <source>won %L1, drew %L2, lost %L3</source>
        <translation>%L1 勝 %L2 和 %L3 負</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>labelled “%1”</source>
        <translation>標註為「%1」</translation>
    </message>
    <message>
        <source>Positions analysed: %L1.</source>
        <translation>已分析 %L1 個局面。</translation>
    </message>
    <message>
        <source>Stopped after %L1 of %L2 positions. Start it again to go on.</source>
        <translation>共 %L2 個局面，算完 %L1 個後停止。再次開始即可接著算。</translation>
    </message>
    <message>
        <source>Labels that the engine disagrees with: %L1.</source>
        <translation>有 %L1 個標註和引擎的結論不符。</translation>
    </message>
    <message>
        <source>%1 is labelled “%2”, but: %3</source>
        <translation>%1 標註為「%2」，引擎的結論卻是：%3</translation>
    </message>
    <message>
        <source>moves in its branch: %L1</source>
        <translation>分支共 %L1 手</translation>
    </message>
    <message>
        <source>It names moves but gives them no value, so it cannot review.</source>
        <translation>它只給出著法，不給出評分，所以不能用來復盤。</translation>
    </message>
    <message>
        <source>%1’s move.</source>
        <translation>引擎著法：%1。</translation>
    </message>
    <message>
        <source>Wuzi</source>
        <translation>五子</translation>
    </message>
    <message>
        <source>Games: %L1 (Black won %L2, drawn %L3, White won %L4, not known %L5)</source>
        <translation>%L1 局（黑勝 %L2，和 %L3，白勝 %L4，結果不詳 %L5）</translation>
    </message>
    <message>
        <source>imported label “%1”</source>
        <translation>匯入的標註「%1」</translation>
    </message>
    <message>
        <source>Fifth moves with a value: %2. Playable, at %3% or more for Black: %1.</source>
        <translation>已評估 %2 個打點，其中 %1 個可下（黑方勝率不低於 %3%）。</translation>
    </message>
    <message>
        <source>Moves that the engine adds: %L1.</source>
        <translation>引擎補充 %L1 手。</translation>
    </message>
    <message>
        <source>The same offer: %1.</source>
        <translation>對稱打點：%1。</translation>
    </message>
    <message>
        <source>superseded: %1</source>
        <comment>an estimate</comment>
        <translation>已被取代：%1</translation>
    </message>
    <message>
        <source>It was stopped. Start it again to go on.</source>
        <translation>已中途停止，再次啟動即可繼續。</translation>
    </message>
    <message>
        <source>%1, not known %L2</source>
        <translation>%1，結果不明 %L2</translation>
    </message>
    <message>
        <source>Wins within %1</source>
        <translation>%1 步內勝</translation>
    </message>
    <message>
        <source>Loses within %1</source>
        <translation>%1 步內負</translation>
    </message>
</context>
<context>
    <name>wuzi::FriendCard</name>
    <message>
        <source>Tell your friend this code</source>
        <translation>把這個通關碼告訴朋友</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>退出對局</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>You will meet through the server %1, which cannot read your game.</source>
        <translation>你們透過伺服器 %1 連線，它看不到對局內容。</translation>
    </message>
    <message>
        <source>If they are asked for an address, yours is %1</source>
        <translation>如果對方需要位址，你的位址是 %1</translation>
    </message>
</context>
<context>
    <name>wuzi::FriendChoices</name>
    <message>
        <source>Where your friend is</source>
        <translation>朋友在哪裡</translation>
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
        <translation>透過網際網路上的伺服器連線，它看不到對局內容。</translation>
    </message>
    <message>
        <source>On the same Wi-Fi or network as you. No server is contacted.</source>
        <translation>和你連著同一個 Wi-Fi 或網路。不經過任何伺服器。</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>連接埠</translation>
    </message>
    <message>
        <source>The public one</source>
        <translation>公用伺服器</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>伺服器</translation>
    </message>
    <message>
        <source>Under More options, the server’s address must begin with wss:// or ws://.</source>
        <translation>「更多選項」裡的伺服器位址要以 wss:// 或 ws:// 開頭。</translation>
    </message>
</context>
<context>
    <name>wuzi::GameDetails</name>
    <message>
        <source>changing the game details</source>
        <translation>修改對局資訊</translation>
    </message>
</context>
<context>
    <name>wuzi::GameDetailsDialog</name>
    <message>
        <source>Game details</source>
        <translation>對局資訊</translation>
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
        <translation>標題(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Event:</source>
        <translation>賽事(&amp;E)：</translation>
    </message>
    <message>
        <source>Rou&amp;nd:</source>
        <translation>輪次(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Date:</source>
        <translation>日期(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Place:</source>
        <translation>地點(&amp;P)：</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（推定）</translation>
    </message>
    <message>
        <source>Re&amp;sult:</source>
        <translation>結果(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>規則(&amp;R)：</translation>
    </message>
</context>
<context>
    <name>wuzi::GameFilterDialog</name>
    <message>
        <source>Filter the games</source>
        <translation>篩選對局</translation>
    </message>
    <message>
        <source>Type part of a name, and pick it</source>
        <translation>輸入部分名稱，再從中選擇</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>篩選(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;All games</source>
        <translation>全部對局(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Player:</source>
        <translation>棋手(&amp;P)：</translation>
    </message>
    <message>
        <source>Playing a&amp;s:</source>
        <translation>執子(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Opening rule:</source>
        <translation>開局規則(&amp;O)：</translation>
    </message>
    <message>
        <source>Co&amp;llection:</source>
        <translation>棋譜集(&amp;L)：</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 執%2</translation>
    </message>
    <message>
        <source>A&amp;gainst:</source>
        <translation>對手(&amp;G)：</translation>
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
        <translation>日期寫成 2024、2024-06 或 2024-06-15。</translation>
    </message>
    <message>
        <source>&amp;Event:</source>
        <translation>賽事(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Result:</source>
        <translation>結果(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Mean rating from:</source>
        <translation>平均等級分不低於(&amp;M)：</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>對 %1</translation>
    </message>
    <message>
        <source>rated %1 or more</source>
        <translation>等級分 %1 以上</translation>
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
        <translation>上一局的存檔已損毀，原檔案保留在 %1。%2</translation>
    </message>
    <message>
        <source>It is open in another window</source>
        <translation>已在另一個視窗中開啟</translation>
    </message>
    <message>
        <source>Another program has changed the file of this game. Its version is kept beside yours, as %1.</source>
        <translation>其他程式改動過這局棋的檔案，改動後的版本已另存為 %1。</translation>
    </message>
    <message>
        <source>It is no longer in My games</source>
        <translation>已不在「我的對局」中</translation>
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
        <translation>賽事(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Result</source>
        <translation>結果(&amp;R)</translation>
    </message>
    <message>
        <source>Ope&amp;ning</source>
        <translation>開局(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>排序(&amp;S)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>對局</translation>
    </message>
    <message>
        <source>Games shown: %L1 of %L2</source>
        <translation>顯示 %L1 局，共 %L2 局</translation>
    </message>
    <message>
        <source>Re&amp;view the selected games</source>
        <translation>復盤所選對局(&amp;V)</translation>
    </message>
</context>
<context>
    <name>wuzi::GameListModel</name>
    <message>
        <source>No.</source>
        <translation>序號</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>賽事</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手數</translation>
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
        <translation>檔案</translation>
    </message>
    <message>
        <source>A record to open.</source>
        <translation>要開啟的棋譜。</translation>
    </message>
    <message>
        <source>[FILE]</source>
        <translation>[檔案]</translation>
    </message>
    <message>
        <source>Gomoku and Renju. With no game options, the last game goes on.</source>
        <translation>五子棋與連珠。不帶對局選項時，接著下上一局。</translation>
    </message>
    <message>
        <source>Plays in the terminal. With no game options, the last game goes on.</source>
        <translation>在終端機裡下棋。不帶對局選項時，接著下上一局。</translation>
    </message>
    <message>
        <source>Print plain lines, as through a pipe.</source>
        <translation>逐行輸出純文字，與使用管線時相同。</translation>
    </message>
    <message>
        <source>free (the default), balanced, pro, long-pro, swap, swap2, swap1, rif, yamaguchi, soosorv-8, taraguchi-10, or a Renju opening such as D4.</source>
        <translation>free（預設）、balanced、pro、long-pro、swap、swap2、swap1、rif、yamaguchi、soosorv-8、taraguchi-10，或連珠開局的編號，如 D4。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>none (the default), or a time such as 5m, 3m+2s, 30s/move or 10m+3x30s.</source>
        <translation>none（預設，不計時），或 5m、3m+2s、30s/move、10m+3x30s 這樣的用時。</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>用時</translation>
    </message>
    <message>
        <source>Unknown opening “%1”. --help lists them.</source>
        <translation>沒有「%1」這種開局，可用 --help 檢視全部名稱。</translation>
    </message>
    <message>
        <source>--clock takes a time of up to 24 hours, such as 5m, 3m+2s, 30s/move or 10m+3x30s.</source>
        <translation>--clock 需要不超過 24 小時的用時，如 5m、3m+2s、30s/move 或 10m+3x30s。</translation>
    </message>
    <message>
        <source>That opening is for Renju, on 15×15.</source>
        <translation>這種開局只用於 15×15 的連珠。</translation>
    </message>
    <message>
        <source>That opening does not fit a board of this size.</source>
        <translation>這種開局不適用於這個大小的棋盤。</translation>
    </message>
    <message>
        <source>PORT</source>
        <translation>連接埠</translation>
    </message>
    <message>
        <source>With --host: listen on this address only.</source>
        <translation>與 --host 同用：只在此位址上監聽。</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>The code that lets the guest in. A host that gives none is shown one.</source>
        <translation>加入對局所需的通關碼。建立時不指定，則自動產生並顯示。</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>通關碼</translation>
    </message>
    <message>
        <source>Your name in a network game.</source>
        <translation>你在連線對局中的名字。</translation>
    </message>
    <message>
        <source>--code, --name and the player remote need --host or --join.</source>
        <translation>--code、--name 和 remote 須與 --host 或 --join 同用。</translation>
    </message>
    <message>
        <source>Choose one of --host, --join and a file.</source>
        <translation>--host、--join 和檔案只能選其一。</translation>
    </message>
    <message>
        <source>Give the game’s code with --code: up to %1 characters.</source>
        <translation>請用 --code 給出對局通關碼，最多 %1 個字元。</translation>
    </message>
    <message>
        <source>With --host, exactly one of --black and --white is remote.</source>
        <translation>使用 --host 時，--black 和 --white 中須恰有一方為 remote。</translation>
    </message>
    <message>
        <source>--listen takes an IP address, such as 192.168.1.5.</source>
        <translation>--listen 需要一個 IP 位址，例如 192.168.1.5。</translation>
    </message>
    <message>
        <source>--join takes the host’s address and port, such as 192.168.1.5:45515.</source>
        <translation>--join 需要房主的位址和連接埠，例如 192.168.1.5:45515。</translation>
    </message>
    <message>
        <source>The database to use, in place of the one in your data folder.</source>
        <translation>改用這個資料庫，不用資料夾裡預設的那個。</translation>
    </message>
    <message>
        <source>human (the default), computer:LEVEL with a level from 0 to 8, computer for the level you last played, or remote.</source>
        <translation>human（預設）、computer:級別（0 到 8 級）、computer（上次的級別）或 remote。</translation>
    </message>
    <message>
        <source>--%1 takes human, computer, computer:LEVEL with a level from 0 to 8, or remote.</source>
        <translation>--%1 可以是 human、computer、computer:級別（0 到 8 級）或 remote。</translation>
    </message>
    <message>
        <source>Invite a friend: on this port, or across the internet with “online”. The guest is White, unless --black is remote.</source>
        <translation>邀請朋友：使用這個連接埠，或者寫「online」透過網際網路連線。對方執白，除非 --black 是 remote。</translation>
    </message>
    <message>
        <source>Join a friend. Give the code alone, or else HOST:PORT or “online” with --code.</source>
        <translation>加入朋友的對局。只寫通關碼即可；也可以寫 HOST:PORT 或「online」，再加上 --code。</translation>
    </message>
    <message>
        <source>The mailbox server for a game across the internet.</source>
        <translation>透過網際網路連線時使用的信箱伺服器。</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>網址</translation>
    </message>
    <message>
        <source>--listen needs --host with a port.</source>
        <translation>--listen 要和指定了連接埠的 --host 一起使用。</translation>
    </message>
    <message>
        <source>--relay is for a game across the internet: --host online, or its code.</source>
        <translation>--relay 只用於網際網路對局：請使用 --host online，或這種對局的通關碼。</translation>
    </message>
    <message>
        <source>--relay takes a server’s address, such as wss://example.org/v1.</source>
        <translation>--relay 後面要寫伺服器位址，例如 wss://example.org/v1。</translation>
    </message>
    <message>
        <source>Give the game’s code with --code: a number, a hyphen and six digits, such as 7-381204.</source>
        <translation>請用 --code 給出通關碼：一個號碼、一條短橫線和六位數字，例如 7-381204。</translation>
    </message>
    <message>
        <source>Give the code that your friend’s screen shows, as in --join 7-381204.</source>
        <translation>請給出朋友螢幕上的通關碼，例如 --join 7-381204。</translation>
    </message>
</context>
<context>
    <name>wuzi::GameRemover</name>
    <message>
        <source>Removing the games…</source>
        <translation>正在移除對局…</translation>
    </message>
    <message>
        <source>It is on the board in Play</source>
        <translation>它還在「對弈」的棋盤上</translation>
    </message>
    <message>
        <source>It is open in a tab of Analyse</source>
        <translation>已在「分析」的分頁中開啟</translation>
    </message>
    <message>
        <source>It is still being reviewed or saved</source>
        <translation>仍在復盤或儲存</translation>
    </message>
    <message>
        <source>“%1” was not removed: %2.</source>
        <translation>未移除「%1」：%2。</translation>
    </message>
    <message>
        <source>Games removed: %L1.</source>
        <translation>已移除 %L1 局。</translation>
    </message>
    <message>
        <source>Bring &amp;back</source>
        <translation>恢復(&amp;B)</translation>
    </message>
    <message>
        <source>Games brought back: %L1.</source>
        <translation>已恢復 %L1 局。</translation>
    </message>
    <message>
        <source>Games brought back: %L1 of %L2. The others were left in %3.</source>
        <translation>已恢復 %L1 局，共 %L2 局。其餘的仍在 %3。</translation>
    </message>
    <message>
        <source>Bringing the games back…</source>
        <translation>正在恢復對局…</translation>
    </message>
</context>
<context>
    <name>wuzi::GameRows</name>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 對 %2</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>對手：%1</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>共 %1 手</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負</translation>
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
        <translation>接著下</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>復盤</translation>
    </message>
    <message>
        <source>Games: %L1 · Won: %L2 · Lost: %L3 · Drawn: %L4</source>
        <translation>共 %L1 局 · %L2 勝 %L3 負 %L4 和</translation>
    </message>
</context>
<context>
    <name>wuzi::GameSheet</name>
    <message>
        <source>The sheet would have more than %1 pages.</source>
        <translation>內容超過了 %1 頁的上限。</translation>
    </message>
    <message>
        <source>Diagram %1</source>
        <translation>第 %1 譜</translation>
    </message>
    <message>
        <source>Diagram %1: move %2</source>
        <translation>第 %1 譜（%2）</translation>
    </message>
    <message>
        <source>Diagram %1: moves %2–%3</source>
        <translation>第 %1 譜（%2–%3）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 輪</translation>
    </message>
</context>
<context>
    <name>wuzi::GameStatus</name>
    <message>
        <source>Won</source>
        <translation>勝</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>請落子</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待對方</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>To choose</source>
        <translation>請選擇</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未連線</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>著法</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（你）</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1贏了！</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>該你下了</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>電腦，難度 %1</translation>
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
        <translation>「%1」想繼續下。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a remark</comment>
        <translation>「%1」</translation>
    </message>
</context>
<context>
    <name>wuzi::GameSummary</name>
    <message>
        <source>No result</source>
        <translation>無結果</translation>
    </message>
    <message>
        <source>Black wins</source>
        <comment>in a table</comment>
        <translation>黑勝</translation>
    </message>
    <message>
        <source>White wins</source>
        <comment>in a table</comment>
        <translation>白勝</translation>
    </message>
    <message>
        <source>%1 (rule assumed)</source>
        <translation>%1（規則為推定）</translation>
    </message>
</context>
<context>
    <name>wuzi::GamesCard</name>
    <message>
        <source>As Black: %1</source>
        <translation>執黑：%1</translation>
    </message>
    <message>
        <source>As White: %1</source>
        <translation>執白：%1</translation>
    </message>
    <message>
        <source>Look under %1 (%L2)</source>
        <translation>檢視%1的對局（%L2）</translation>
    </message>
    <message>
        <source>&amp;Reverse the order</source>
        <translation>反向排列(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open the selected games (%L1)</source>
        <translation>開啟所選的 %L1 局(&amp;O)</translation>
    </message>
    <message>
        <source>Open &amp;all in one tab (%L1)</source>
        <translation>在一個分頁中開啟全部 %L1 局(&amp;A)</translation>
    </message>
    <message>
        <source>Save the s&amp;elected games (%L1)…</source>
        <translation>儲存所選的 %L1 局(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Save all (%L1)…</source>
        <translation>儲存全部 %L1 局(&amp;S)…</translation>
    </message>
    <message>
        <source>Show all &amp;columns…</source>
        <translation>顯示所有欄位(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Filter…</source>
        <translation>篩選(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Sort</source>
        <translation>排序(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Open or save</source>
        <translation>開啟或儲存(&amp;O)</translation>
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
        <translation>全部對局</translation>
    </message>
    <message>
        <source>Co&amp;llection:</source>
        <translation>棋譜集(&amp;L)：</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>%L1 局</translation>
    </message>
    <message>
        <source>Games that reached this position</source>
        <translation>下到此局面的對局</translation>
    </message>
    <message>
        <source>Games in the database</source>
        <translation>資料庫中的對局</translation>
    </message>
</context>
<context>
    <name>wuzi::GamesPlace</name>
    <message>
        <source>My games</source>
        <translation>我的對局</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>正在讀取你的對局…</translation>
    </message>
    <message>
        <source>These games cannot be read: %1</source>
        <translation>這些對局無法讀取：%1</translation>
    </message>
    <message>
        <source>No games yet. Every game that you finish or leave will be listed here.</source>
        <translation>還沒有對局。下完的和中途離開的對局都會列在這裡。</translation>
    </message>
    <message>
        <source>%1’s games</source>
        <translation>%1 的對局</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
    <message>
        <source>Files and drafts (%1)</source>
        <translation>檔案和草稿（%1）</translation>
    </message>
    <message>
        <source>Nothing here.</source>
        <translation>這裡還沒有內容。</translation>
    </message>
    <message>
        <source>Re&amp;view the selected games</source>
        <translation>復盤所選對局(&amp;V)</translation>
    </message>
    <message>
        <source>Re&amp;view all these games</source>
        <translation>復盤列出的全部對局(&amp;V)</translation>
    </message>
    <message>
        <source>Remove the selected games</source>
        <translation>移除所選對局</translation>
    </message>
    <message>
        <source>Remove this game</source>
        <translation>移除這局棋</translation>
    </message>
</context>
<context>
    <name>wuzi::HelpActions</name>
    <message>
        <source>Arrow keys</source>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift, four points at a time</source>
        <translation>移動游標；按住 Shift 一次移動四格</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter 鍵或空白鍵</translation>
    </message>
    <message>
        <source>Place a stone at the cursor</source>
        <translation>在游標處落子</translation>
    </message>
    <message>
        <source>h8, then Enter</source>
        <translation>輸入 h8 再按 Enter</translation>
    </message>
    <message>
        <source>Place a stone on the point typed</source>
        <translation>在輸入的座標處落子</translation>
    </message>
    <message>
        <source>Clear what was typed, close a notice, or go back to the board</source>
        <translation>清除輸入、關閉提示，或回到棋盤</translation>
    </message>
    <message>
        <source>Go to the next panel or button</source>
        <translation>轉到下一個面板或按鈕</translation>
    </message>
    <message>
        <source>Alt and a letter</source>
        <translation>Alt 加字母</translation>
    </message>
    <message>
        <source>Open the menu with that letter underlined</source>
        <translation>開啟標有該字母的選單</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵說明</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>在棋盤上</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>About Wuzi</source>
        <translation>關於五子</translation>
    </message>
    <message>
        <source>Wuzi %1</source>
        <translation>五子 %1</translation>
    </message>
    <message>
        <source>Gomoku and Renju for the desktop.
Free software under the MIT licence, built with Qt %1.</source>
        <translation>桌面版五子棋與連珠。
採用 MIT 授權條款的自由軟體，基於 Qt %1。</translation>
    </message>
</context>
<context>
    <name>wuzi::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>說明</translation>
    </message>
</context>
<context>
    <name>wuzi::HintWording</name>
    <message>
        <source>You can make five right now.</source>
        <translation>你現在就能成五。</translation>
    </message>
    <message>
        <source>%1 has a four. Block it first.</source>
        <translation>%1有四，先擋住。</translation>
    </message>
    <message>
        <source>You can force a win. Look for %1.</source>
        <translation>你有必勝的下法。找一手能形成%1的棋。</translation>
    </message>
    <message>
        <source>You can force a win. It begins with a quiet move.</source>
        <translation>你有必勝的下法，第一手是做棋。</translation>
    </message>
    <message>
        <source>%1 has an open three. Block it, and think which side is better.</source>
        <translation>%1有活三，必須擋。想想擋哪邊更好。</translation>
    </message>
    <message>
        <source>%1 has an open three, but a four of your own comes first.</source>
        <translation>%1有活三，不過你可以先衝四。</translation>
    </message>
    <message>
        <source>%1 threatens to win with %2. Stop that first.</source>
        <translation>%1準備靠%2取勝，先防住它。</translation>
    </message>
    <message>
        <source>You have time to attack. Look for %1.</source>
        <translation>現在可以進攻。找一手能形成%1的棋。</translation>
    </message>
    <message>
        <source>%1 has %2. Take its room away.</source>
        <translation>%1有%2，別讓它發展。</translation>
    </message>
    <message>
        <source>Build up your stones: make %1.</source>
        <translation>發展自己的棋形：下出%1。</translation>
    </message>
    <message>
        <source>No shape matters yet. Play where your stones have room in several directions.</source>
        <translation>眼下沒有要緊的棋形。下在幾個方向都有空間的地方。</translation>
    </message>
    <message>
        <source>There is no defence: %1 has an open four.</source>
        <translation>已經無解：%1有活四。</translation>
    </message>
    <message>
        <source>There is no defence: %1 has two fours, and you can’t stop both.</source>
        <translation>已經無解：%1有兩個四，擋不過來。</translation>
    </message>
    <message>
        <source>There is no defence: %1 has a four and a three, and you can’t stop both.</source>
        <translation>已經無解：%1形成了四三，擋不過來。</translation>
    </message>
    <message>
        <source>There is no defence: %1 has two threes, and you can’t stop both.</source>
        <translation>已經無解：%1有兩個活三，擋不過來。</translation>
    </message>
    <message>
        <source>There is no defence: %1 can force a win.</source>
        <translation>已經無解：%1有必勝的下法。</translation>
    </message>
    <message>
        <source>Look at the stones on %1.</source>
        <translation>看看 %1 這幾顆子。</translation>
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
        <translation>想繼續下，可以試試 %1。</translation>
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
        <translation>就下這裡</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>告訴我下哪裡</translation>
    </message>
    <message>
        <source>The game could still be saved at move %1.</source>
        <translation>第 %1 手時還有救。</translation>
    </message>
    <message>
        <source>Go back there</source>
        <translation>回到那一手</translation>
    </message>
    <message>
        <source>Show the stones</source>
        <translation>標出棋子</translation>
    </message>
</context>
<context>
    <name>wuzi::HostDialog</name>
    <message>
        <source>Invite a friend to this position</source>
        <translation>邀請朋友來看這個局面</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>邀請朋友</translation>
    </message>
</context>
<context>
    <name>wuzi::ImportReportDialog</name>
    <message>
        <source>Report of the import</source>
        <translation>匯入報告</translation>
    </message>
</context>
<context>
    <name>wuzi::Intake</name>
    <message>
        <source>The clipboard holds no moves.</source>
        <translation>剪貼簿裡沒有著法。</translation>
    </message>
</context>
<context>
    <name>wuzi::JoinDialog</name>
    <message>
        <source>Join a game</source>
        <translation>加入連線對局</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>加入(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Games nearby:</source>
        <translation>附近的對局(&amp;G)：</translation>
    </message>
    <message>
        <source>C&amp;ode:</source>
        <translation>通關碼(&amp;O)：</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>你的名字(&amp;N)：</translation>
    </message>
    <message>
        <source>That code is wrong. Ask for the one on the host’s screen.</source>
        <translation>通關碼不對，請再問一下朋友螢幕上的通關碼。</translation>
    </message>
    <message>
        <source>You will meet through the server %1.</source>
        <translation>你們將透過伺服器 %1 連線。</translation>
    </message>
    <message>
        <source>Type the code that your friend’s screen shows, or paste their invitation.</source>
        <translation>輸入朋友螢幕上的通關碼，或者貼上對方發來的邀請。</translation>
    </message>
    <message>
        <source>That is no code. A code looks like 381204 or 7-381204.</source>
        <translation>這不是通關碼。通關碼的樣子是 381204 或 7-381204。</translation>
    </message>
    <message>
        <source>Several games are nearby. Choose the address that your friend’s screen shows.</source>
        <translation>附近有好幾局在等人。請選朋友螢幕上顯示的那個位址。</translation>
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
        <translation>已連續 %1 天</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>學習</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>開始：%1</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>繼續：%1</translation>
    </message>
    <message>
        <source>%1 of %2 exercises solved</source>
        <translation>已做對 %1 / %2 題</translation>
    </message>
    <message>
        <source>Go on with puzzles</source>
        <translation>接著做題</translation>
    </message>
    <message>
        <source>You’ve solved the whole course</source>
        <translation>全部課程都學完了</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>重練失誤</translation>
    </message>
    <message>
        <source>Due today: %1</source>
        <translation>今天有 %1 題要重做</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>每日一題</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ 已做對</translation>
    </message>
    <message>
        <source>The same for everyone today</source>
        <translation>今天大家做同一題</translation>
    </message>
    <message>
        <source>Stars from lessons: %1</source>
        <translation>課程得星：%1</translation>
    </message>
    <message>
        <source>My repertoire</source>
        <translation>我的開局庫</translation>
    </message>
</context>
<context>
    <name>wuzi::LibraryBook</name>
    <message>
        <source>Preparing “%1” for the computer…</source>
        <translation>正在為電腦準備「%1」…</translation>
    </message>
    <message>
        <source>The computer will take its moves from “%1”. Start a game, or play from here.</source>
        <translation>電腦將按「%1」落子。請開始新對局，或從這裡開始對局。</translation>
    </message>
    <message>
        <source>The computer finds its own moves.</source>
        <translation>電腦將自行思考落子。</translation>
    </message>
    <message>
        <source>From the library “%1”.</source>
        <translation>這一手來自棋譜庫「%1」。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>演練</translation>
    </message>
    <message>
        <source>The computer follows “%1” for as long as that lasts.</source>
        <translation>電腦會照「%1」下，直到脫譜為止。</translation>
    </message>
    <message>
        <source>The computer plays from the proof “%1”, until Wuzi is closed.</source>
        <translation>在關閉五子之前，電腦將按證明「%1」落子。</translation>
    </message>
    <message>
        <source>From the proof “%1”.</source>
        <translation>出自證明「%1」。</translation>
    </message>
    <message>
        <source>The computer plays from “%1”</source>
        <translation>電腦按「%1」落子</translation>
    </message>
    <message>
        <source>The rehearsal starts from the position that was on the board.</source>
        <translation>演練從棋盤上的局面開始。</translation>
    </message>
    <message>
        <source>With %1 the game has left “%2”. The computer now finds its own moves.</source>
        <translation>下了 %1 之後，對局已脫離「%2」。接下來電腦自己思考。</translation>
    </message>
    <message>
        <source>This line of “%1” ends here. The computer now finds its own moves.</source>
        <translation>「%1」的這路變化到此為止。接下來電腦自己思考。</translation>
    </message>
</context>
<context>
    <name>wuzi::LinePreview</name>
    <message>
        <source>Added as a variation: %1</source>
        <translation>已把這路變化加入棋譜：%1</translation>
    </message>
</context>
<context>
    <name>wuzi::ListedGameTools</name>
    <message>
        <source>At most %L1 games open at once. Filter the list, or save it as a file.</source>
        <translation>一次最多開啟 %L1 局。請先篩選，或把清單存成檔案。</translation>
    </message>
    <message>
        <source>This game is from the database, turned to match the board.</source>
        <translation>這局棋來自資料庫，方向已轉成和棋盤一致。</translation>
    </message>
    <message>
        <source>This game is from the database.</source>
        <translation>這局棋來自資料庫。</translation>
    </message>
    <message>
        <source>That game is no longer in the database.</source>
        <translation>這局棋已不在資料庫裡。</translation>
    </message>
    <message>
        <source>Those games are no longer in the database.</source>
        <translation>這些對局已不在資料庫中。</translation>
    </message>
    <message>
        <source>Opening the games…</source>
        <translation>正在開啟對局…</translation>
    </message>
    <message>
        <source>Go &amp;back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>Another list is still being saved.</source>
        <translation>上一份清單還在儲存。</translation>
    </message>
    <message>
        <source>Save the games</source>
        <translation>儲存對局</translation>
    </message>
    <message>
        <source>The games were not saved. %1</source>
        <translation>對局未能儲存。%1</translation>
    </message>
    <message>
        <source>Games saved: %L1.</source>
        <translation>已儲存 %L1 局。</translation>
    </message>
    <message>
        <source>Saving the games…</source>
        <translation>正在儲存對局…</translation>
    </message>
</context>
<context>
    <name>wuzi::ListedGamesModel</name>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>賽事</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等級分</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>手數</translation>
    </message>
    <message>
        <source>1–0</source>
        <translation>黑勝</translation>
    </message>
    <message>
        <source>0–1</source>
        <translation>白勝</translation>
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
        <translation>無法暫存你的修改（%1）。離開前請先儲存棋譜。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Some of your work could not be saved, and will be lost if you quit now.</source>
        <translation>有些內容未能儲存，現在結束就會遺失。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍要結束</translation>
    </message>
    <message>
        <source>An export is not finished, and will be cancelled if you quit now.</source>
        <translation>匯出尚未完成，現在結束就會取消。</translation>
    </message>
    <message>
        <source>The match is not finished, and will end if you quit now. %1</source>
        <translation>對戰還沒下完，現在離開就會中止。%1</translation>
    </message>
</context>
<context>
    <name>wuzi::MatchDialog</name>
    <message>
        <source>Engine match</source>
        <translation>引擎對戰</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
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
        <translation>規則(&amp;R)：</translation>
    </message>
    <message>
        <source>Board si&amp;ze:</source>
        <translation>棋盤路數(&amp;Z)：</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>局數(&amp;G)：</translation>
    </message>
    <message>
        <source>Seconds a &amp;move:</source>
        <translation>每手秒數(&amp;M)：</translation>
    </message>
    <message>
        <source>Balanced openings</source>
        <translation>平衡開局</translation>
    </message>
    <message>
        <source>The 26 Renju openings</source>
        <translation>連珠 26 種開局</translation>
    </message>
    <message>
        <source>The openings of a file…</source>
        <translation>檔案裡的開局…</translation>
    </message>
    <message>
        <source>S&amp;tart from:</source>
        <translation>起始局面(&amp;T)：</translation>
    </message>
    <message>
        <source>Play out this position</source>
        <translation>讓引擎下完此局面</translation>
    </message>
    <message>
        <source>The position on the board</source>
        <translation>棋盤上的局面</translation>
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
        <translation>下滿 %1 子，對局中止。</translation>
    </message>
</context>
<context>
    <name>wuzi::MatchMode</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 對 %2</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>已下 %1 局，共 %2 局</translation>
    </message>
    <message>
        <source>The match ended after %1 of %2 games.</source>
        <translation>對戰結束：計畫 %2 局，下完 %1 局。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Opening %1 cannot be played on with this rule and board.</source>
        <translation>按這種規則和棋盤，第 %1 個開局無法接著下。</translation>
    </message>
    <message>
        <source>Choose a file of openings</source>
        <translation>選擇開局檔案</translation>
    </message>
    <message>
        <source>Reading the openings…</source>
        <translation>正在讀取開局…</translation>
    </message>
    <message>
        <source>After %1 of %2 games, %6 has won %3, drawn %4 and lost %5 against %7.</source>
        <translation>共 %2 局，已下 %1 局，%6 對 %7：%3 勝 %4 和 %5 負。</translation>
    </message>
    <message>
        <source>The match has been stopped. %1</source>
        <translation>對戰已中止。%1</translation>
    </message>
    <message>
        <source>This game’s match ended when Wuzi was closed. %1</source>
        <translation>這局棋所屬的對戰已在程式關閉時結束。%1</translation>
    </message>
</context>
<context>
    <name>wuzi::MatchScore</name>
    <message>
        <source>Won %1, drawn %2, lost %3. Elo %4 ± %5</source>
        <translation>%1 勝 %2 和 %3 負，Elo %4 ± %5</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3. A clean sweep gives no Elo figure</source>
        <translation>勝 %1，和 %2，負 %3。全勝或全敗時無法估算 Elo</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3. Elo %4 ± %5 against the field</source>
        <translation>勝 %1，和 %2，負 %3。相對全體對手的 Elo 為 %4 ± %5</translation>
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
        <translation>學習進度</translation>
    </message>
    <message>
        <source>%1’s progress</source>
        <translation>%1的進步</translation>
    </message>
    <message>
        <source>Switch person</source>
        <translation>換個人</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>正在看你的對局…</translation>
    </message>
</context>
<context>
    <name>wuzi::MergeTally</name>
    <message>
        <source>Where labels differ, the first record’s stay. Such moves: %L1.</source>
        <translation>有 %L1 手的標註不一致，保留了第一份棋譜的。</translation>
    </message>
    <message>
        <source>The records are under different rules. The first one’s rule stays.</source>
        <translation>這些棋譜的規則不同，保留了第一份的規則。</translation>
    </message>
    <message>
        <source>ranks</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>events</source>
        <translation>賽事</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>輪次</translation>
    </message>
    <message>
        <source>places</source>
        <translation>地點</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>results</source>
        <translation>對局結果</translation>
    </message>
    <message>
        <source>opening rules</source>
        <translation>開局規則</translation>
    </message>
    <message>
        <source>the games’ names</source>
        <translation>對局名稱</translation>
    </message>
    <message>
        <source>comments on whole games</source>
        <translation>對局總評</translation>
    </message>
    <message>
        <source>One tree has only the first game’s details. Of the others, the merge drops: %1.</source>
        <translation>一棵棋譜樹只保留第一局的對局資訊。合併會捨棄其餘對局的：%1。</translation>
    </message>
    <message>
        <source>Where marks such as ! and ? differ, the first record’s stay. Such moves: %L1.</source>
        <translation>有 %L1 手的標記（如 !、?）不一致，保留了第一份棋譜的。</translation>
    </message>
</context>
<context>
    <name>wuzi::MergeTool</name>
    <message>
        <source>Merge another record into this one</source>
        <translation>合併另一份棋譜</translation>
    </message>
    <message>
        <source>Nothing was merged, because the record changed meanwhile.</source>
        <translation>棋譜在合併期間有改動，所以沒有合併。</translation>
    </message>
    <message>
        <source>merging</source>
        <translation>合併</translation>
    </message>
    <message>
        <source>Some text is not valid %1, so names and comments may be wrong.</source>
        <translation>有些文字不是有效的 %1 編碼，姓名和註解可能顯示為亂碼。</translation>
    </message>
    <message>
        <source>Games left out, because they start from another position or board: %L1.</source>
        <translation>有 %L1 局的起始局面或棋盤不同，沒有合併。</translation>
    </message>
    <message>
        <source>Merging “%1”…</source>
        <translation>正在合併「%1」…</translation>
    </message>
    <message>
        <source>Merged. New moves: %L1. Comments joined: %L2. Undo takes it all back.</source>
        <translation>已合併：新增 %L1 手，併入 %L2 條註解。復原一次即可全部還原。</translation>
    </message>
    <message>
        <source>This record already has everything in “%1”.</source>
        <translation>「%1」的內容，這份棋譜裡都已經有了。</translation>
    </message>
    <message>
        <source>Nothing was merged.</source>
        <translation>沒有合併任何內容。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The clipboard holds no moves.</source>
        <translation>剪貼簿裡沒有著法。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪貼簿</translation>
    </message>
</context>
<context>
    <name>wuzi::MessageBar</name>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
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
        <translation>有機會</translation>
    </message>
    <message>
        <source>A danger</source>
        <translation>有危險</translation>
    </message>
    <message>
        <source>A foul</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>The finish</source>
        <translation>最後一擊</translation>
    </message>
    <message>
        <source>Move %1: your best moment</source>
        <translation>第 %1 手：你下得最好的一手</translation>
    </message>
    <message>
        <source>Move %1: you could have won</source>
        <translation>第 %1 手：你本來能贏</translation>
    </message>
    <message>
        <source>Move %1: where is the danger?</source>
        <translation>第 %1 手：危險在哪裡？</translation>
    </message>
    <message>
        <source>Move %1: a forbidden point</source>
        <translation>第 %1 手：下到了禁手點</translation>
    </message>
    <message>
        <source>Move %1: how %2 won</source>
        <translation>第 %1 手：%2是怎麼贏的</translation>
    </message>
    <message>
        <source>You found a winning move here. Can you find it again?</source>
        <translation>你在這裡下出了制勝的一手，還能再找到它嗎？</translation>
    </message>
    <message>
        <source>%1 had a four, and you saw it. Can you block it again?</source>
        <translation>%1衝四，被你看出來了。能再擋一次嗎？</translation>
    </message>
    <message>
        <source>%1 was ready to win with %2, and you stopped it. Can you do that again?</source>
        <translation>%1正要用%2取勝，被你防住了。能再防一次嗎？</translation>
    </message>
    <message>
        <source>One stone makes five. Can you find it?</source>
        <translation>再下一子就連成五子了，你能找到嗎？</translation>
    </message>
    <message>
        <source>There is a win here, with %1. Can you find the move?</source>
        <translation>這裡用%1就能贏，你能找到那一手嗎？</translation>
    </message>
    <message>
        <source>You blocked the three, but %1 could still win with %2. Can you find a better block?</source>
        <translation>你擋了活三，可%1還是能用%2取勝。能找到更好的擋法嗎？</translation>
    </message>
    <message>
        <source>After your move, %1 could make five. Can you stop that?</source>
        <translation>當時你沒防住，%1下一手就能連成五子。這回能擋住嗎？</translation>
    </message>
    <message>
        <source>After your move, %1 could win with %2. Can you stop that?</source>
        <translation>當時你沒防住，%1可以用%2取勝。這回能防住嗎？</translation>
    </message>
    <message>
        <source>Your move was a foul. Can you show a point that is forbidden to Black?</source>
        <translation>你那一手是禁手。能指出一個黑棋的禁手點嗎？</translation>
    </message>
    <message>
        <source>Take the other side for a moment. Can you win with %1?</source>
        <translation>換到對方試一試：你能用%1取勝嗎？</translation>
    </message>
    <message>
        <source>You played %1. Well done!</source>
        <translation>你當時下的是 %1，真棒！</translation>
    </message>
    <message>
        <source>In the game you played %1.</source>
        <translation>你當時下的是 %1。</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初學者</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>有基礎的棋手</translation>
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
        <translation>看看危險在哪</translation>
    </message>
    <message>
        <source>Show the win</source>
        <translation>看看怎麼贏</translation>
    </message>
    <message>
        <source>The trouble began earlier: %1 had a longer win in any case.</source>
        <translation>不過%1之前就佔了上風，還有別的辦法取勝。</translation>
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
        <translation>關鍵幾手</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>下得好</translation>
    </message>
    <message>
        <source>You missed no short win, and overlooked no threat that could be stopped.</source>
        <translation>能速勝的機會你都抓住了，防得住的威脅也都沒漏掉。</translation>
    </message>
    <message>
        <source>One thing to practise: %1</source>
        <translation>接下來練一練：%1</translation>
    </message>
    <message>
        <source>A short lesson shows you how, and lets you try it.</source>
        <translation>有一節小課，先示範，再讓你試試。</translation>
    </message>
    <message>
        <source>Go to the lesson</source>
        <translation>去上這一課</translation>
    </message>
    <message>
        <source>You drew with %1</source>
        <translation>你和%1下成了和棋</translation>
    </message>
    <message>
        <source>You beat %1</source>
        <translation>你贏了%1</translation>
    </message>
    <message>
        <source>You lost to %1</source>
        <translation>你輸給了%1</translation>
    </message>
    <message>
        <source>Ready for another game?</source>
        <translation>再來一局嗎？</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>我來試試</translation>
    </message>
</context>
<context>
    <name>wuzi::MomentsPanel</name>
    <message>
        <source>Moments</source>
        <translation>關鍵幾手</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手數</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>從這裡接著下</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>逐手復盤</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>關鍵的一手</translation>
    </message>
    <message>
        <source>Two moments</source>
        <translation>關鍵的兩手</translation>
    </message>
    <message>
        <source>Three moments</source>
        <translation>關鍵的三手</translation>
    </message>
    <message>
        <source>Win chance by move</source>
        <translation>勝率走勢</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳過</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>moment</comment>
        <translation>繼續</translation>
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
        <translation>規則</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盤大小</translation>
    </message>
    <message>
        <source>Opening rule</source>
        <translation>開局規則</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>指定開局</translation>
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
        <translation>著法</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>how many</comment>
        <translation>對局數</translation>
    </message>
    <message>
        <source>Black · draw · White</source>
        <translation>黑勝 · 和 · 白勝</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>勝負</translation>
    </message>
    <message>
        <source>%1 · proven</source>
        <translation>%1 · 已證明</translation>
    </message>
    <message>
        <source>Record</source>
        <comment>its label, and the moves in its branch</comment>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>%L1 with a result</source>
        <translation>%L1 局有結果</translation>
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
        <translation>著法</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>變化圖</translation>
    </message>
    <message>
        <source>Up and Down follow the line. Left and Right change the variation.</source>
        <translation>上下鍵沿當前變化前進或後退，左右鍵切換變化。</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>註解</translation>
    </message>
</context>
<context>
    <name>wuzi::NetworkMode</name>
    <message>
        <source>Copied. Paste it into a message to your friend.</source>
        <translation>已複製，貼上到訊息裡發給朋友吧。</translation>
    </message>
    <message>
        <source>&amp;Change the options…</source>
        <translation>修改選項(&amp;C)…</translation>
    </message>
    <message>
        <source>Re&amp;connect…</source>
        <translation>重新連線(&amp;C)…</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>The game is put aside. To go on, both of you choose Continue in Games.</source>
        <translation>已封盤。想接著下時，雙方都在「棋譜」裡選「接著下」。</translation>
    </message>
    <message>
        <source>Re&amp;connect</source>
        <translation>重新連線(&amp;C)</translation>
    </message>
</context>
<context>
    <name>wuzi::NewGamePanel</name>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>人機</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>雙人</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>連線</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新對局</translation>
    </message>
    <message>
        <source>Black, first</source>
        <translation>執黑先行</translation>
    </message>
    <message>
        <source>White</source>
        <translation>執白</translation>
    </message>
    <message>
        <source>I have a code: join a game…</source>
        <translation>我有通關碼，加入對局…</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>執黑</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>先後手</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>輪流先行</translation>
    </message>
    <message>
        <source>Extra help for</source>
        <translation>給誰讓子或提醒</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>不用</translation>
    </message>
    <message>
        <source>Extra stones</source>
        <translation>讓子</translation>
    </message>
    <message>
        <source>1 stone</source>
        <translation>讓 1 子</translation>
    </message>
    <message>
        <source>2 stones</source>
        <translation>讓 2 子</translation>
    </message>
    <message>
        <source>3 stones</source>
        <translation>讓 3 子</translation>
    </message>
    <message>
        <source>Warn of threes and fours</source>
        <translation>對方有活三、衝四時提醒</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> 秒/手</translation>
    </message>
    <message>
        <source>Thinks for</source>
        <translation>思考時間</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>收合選項</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多選項</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Names are optional. You swap colours after each game.</source>
        <translation>名字可以不填。每局結束後交換黑白。</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>不讓</translation>
    </message>
    <message>
        <source>Warn me of threats</source>
        <translation>有危險時提醒我</translation>
    </message>
    <message>
        <source>A warning counts as help, as a hint does.</source>
        <translation>提醒和提示一樣，都算幫助。</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀請</translation>
    </message>
</context>
<context>
    <name>wuzi::NewGames</name>
    <message>
        <source>Review</source>
        <translation>復盤</translation>
    </message>
    <message>
        <source>Play from here: %1</source>
        <translation>從這裡開始對局：%1</translation>
    </message>
    <message>
        <source>Meet %1</source>
        <translation>挑戰%1</translation>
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
        <translation>上次開啟的內容暫時無法還原（%1），仍保留在 %2。</translation>
    </message>
    <message>
        <source>Your last game’s file is damaged. It is kept as %1. %2</source>
        <translation>上一局的存檔已損毀，原檔案保留在 %1。%2</translation>
    </message>
</context>
<context>
    <name>wuzi::OpenActions</name>
    <message>
        <source>Discard the unsaved edits to “%1”? This cannot be undone.</source>
        <translation>要放棄「%1」中未儲存的修改嗎？此操作無法復原。</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在開啟「%1」…</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>開啟棋譜</translation>
    </message>
    <message>
        <source>Records (%1)</source>
        <translation>棋譜 (%1)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>沒有最近開啟的檔案</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>無法開啟「%1」。</translation>
    </message>
    <message>
        <source>Only part of “%1” could be read.</source>
        <translation>「%1」只讀出了一部分。</translation>
    </message>
    <message>
        <source>Your unsaved edits to “%1” have been restored.</source>
        <translation>已恢復「%1」中未儲存的修改。</translation>
    </message>
    <message>
        <source>Some text is not valid %1, so names and comments may be wrong.</source>
        <translation>有些文字不是有效的 %1 編碼，姓名和註解可能顯示為亂碼。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放棄修改(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;open as %1×%1</source>
        <translation>按 %1×%1 重新開啟(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;open with encoding…</source>
        <translation>換一種編碼重新開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Your unsaved edits to “%1” are kept. You will find them under Games.</source>
        <translation>「%1」未儲存的修改已存為草稿，在「棋譜」頁可以找到。</translation>
    </message>
    <message>
        <source>This position is in the record.</source>
        <translation>棋譜中有這個局面。</translation>
    </message>
    <message>
        <source>This position is not in the record.</source>
        <translation>棋譜中沒有這個局面。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. This tab has changes of yours, so it is used as it is, and differs from the file.</source>
        <translation>其他程式改動過「%1」。這個分頁裡有你的改動，所以仍以它為準，內容與檔案不同。</translation>
    </message>
    <message>
        <source>“%1” is gone or damaged, so a copy is kept. You will find it under Games.</source>
        <translation>「%1」已遺失或損壞，因此保留了一份副本，在「棋譜」頁可以找到。</translation>
    </message>
    <message>
        <source>“%1” will open without your unsaved edits. They stay in Games, under “Files and drafts”.</source>
        <translation>重新開啟的「%1」不含未儲存的修改。這些修改會留在「棋譜」的「檔案和草稿」裡。</translation>
    </message>
</context>
<context>
    <name>wuzi::OpenSet</name>
    <message>
        <source>The name of a set must end in .sgf.</source>
        <translation>習題集的檔名必須以 .sgf 結尾。</translation>
    </message>
    <message>
        <source>That is one of your games, and not a set of puzzles.</source>
        <translation>這是你的一局棋，不是習題集。</translation>
    </message>
    <message>
        <source>Some of this file cannot be read, and writing to it would lose that.</source>
        <translation>這個檔案有一部分無法讀取，寫入會遺失那部分內容。</translation>
    </message>
    <message>
        <source>A set holds at most %L1 puzzles.</source>
        <translation>一個習題集最多 %L1 題。</translation>
    </message>
    <message>
        <source>adding a puzzle</source>
        <translation>新增習題</translation>
    </message>
    <message>
        <source>changing a puzzle</source>
        <translation>修改習題</translation>
    </message>
    <message>
        <source>writing a comment</source>
        <translation>寫註解</translation>
    </message>
    <message>
        <source>moving a puzzle</source>
        <translation>移動習題</translation>
    </message>
    <message>
        <source>removing a puzzle</source>
        <translation>刪除習題</translation>
    </message>
    <message>
        <source>The set is not saved, and your changes wait in its tab. %1</source>
        <translation>習題集尚未儲存，你的修改留在它的分頁裡。%1</translation>
    </message>
    <message>
        <source>This set has unsaved edits in its tab. Save or discard them first.</source>
        <translation>這個習題集在它的分頁裡有未儲存的修改，請先儲存或捨棄。</translation>
    </message>
</context>
<context>
    <name>wuzi::OpeningCard</name>
    <message>
        <source>Choices under the opening rule</source>
        <translation>開局規則下的選點</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>著法</translation>
    </message>
    <message>
        <source>For Black</source>
        <translation>黑方勝率</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>你的勝率</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>宣告打數</translation>
    </message>
    <message>
        <source>They should</source>
        <translation>對方應當</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>對局</translation>
    </message>
    <message>
        <source>Offered, kept</source>
        <translation>打點、保留</translation>
    </message>
    <message>
        <source>In the record</source>
        <translation>譜中</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The chance of whoever places this stone, with the colour that the other player leaves them.</source>
        <translation>對方選好執黑或執白之後，下這手棋的一方的勝率。</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>現在：%1</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>%1 之後：%2</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Press Analyse to see what each choice is worth under this opening rule.</source>
        <translation>點「分析」，檢視各選點在此開局規則下的勝率。</translation>
    </message>
    <message>
        <source>Add to the record</source>
        <translation>加入棋譜</translation>
    </message>
    <message>
        <source>With the number to declare, and the fifth moves to offer</source>
        <translation>連同打點數量和各個打點</translation>
    </message>
</context>
<context>
    <name>wuzi::OpeningGuide</name>
    <message>
        <source>Declare</source>
        <translation>宣告打數</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>可以落子</translation>
    </message>
    <message>
        <source>offered</source>
        <translation>打點</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <comment>a stone of the opening</comment>
        <translation>對方正在下%1…</translation>
    </message>
    <message>
        <source>%1 is choosing…</source>
        <translation>%1正在選擇…</translation>
    </message>
    <message>
        <source>Stay Black</source>
        <translation>不交換，執黑</translation>
    </message>
    <message>
        <source>Stay White</source>
        <translation>不交換，執白</translation>
    </message>
    <message>
        <source>Swap, and take White</source>
        <translation>交換，改執白</translation>
    </message>
    <message>
        <source>Swap, and take Black</source>
        <translation>交換，改執黑</translation>
    </message>
</context>
<context>
    <name>wuzi::OpeningTable</name>
    <message>
        <source>adding an opening</source>
        <translation>新增開局</translation>
    </message>
    <message>
        <source>%1 is in the record.</source>
        <translation>%1 已加入棋譜。</translation>
    </message>
</context>
<context>
    <name>wuzi::OpeningWording</name>
    <message>
        <source>Free</source>
        <translation>自由開局</translation>
    </message>
    <message>
        <source>Random, balanced</source>
        <translation>隨機平衡開局</translation>
    </message>
    <message>
        <source>Pro</source>
        <translation>Pro 規則</translation>
    </message>
    <message>
        <source>Long Pro</source>
        <translation>Long Pro 規則</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>三手交換（Swap）</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2 規則</translation>
    </message>
    <message>
        <source>One-stone swap</source>
        <translation>一手交換</translation>
    </message>
    <message>
        <source>RIF</source>
        <translation>RIF（五手兩打）</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>山口規則</translation>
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
        <translation>從 %1 之後接著下。</translation>
    </message>
    <message>
        <source>The computer lays out five stones that favour neither side.</source>
        <translation>由電腦擺出雙方均勢的前五手。</translation>
    </message>
    <message>
        <source>Black starts in the centre, and plays move 3 outside the central 5×5.</source>
        <translation>黑 1 下天元，黑 3 須下在中央 5×5 之外。</translation>
    </message>
    <message>
        <source>Black starts in the centre, and plays move 3 outside the central 7×7.</source>
        <translation>黑 1 下天元，黑 3 須下在中央 7×7 之外。</translation>
    </message>
    <message>
        <source>One player places three stones, and the other chooses a colour.</source>
        <translation>一方擺前三手，另一方選擇執黑或執白。</translation>
    </message>
    <message>
        <source>One player places three stones. The other chooses a colour, or adds two stones and hands the choice back.</source>
        <translation>一方擺前三手；另一方選擇執黑或執白，也可以再擺兩手，讓對方來選。</translation>
    </message>
    <message>
        <source>One player places a stone, and the other chooses a colour.</source>
        <translation>一方下第一手，另一方選擇執黑或執白。</translation>
    </message>
    <message>
        <source>After three stones the other player may swap. Black offers two fifth moves, and White keeps one.</source>
        <translation>三手可交換，五手兩打：黑方給出兩個打點，白方留下一個。</translation>
    </message>
    <message>
        <source>Declare how many fifth moves Black must offer, from 1 to %1.</source>
        <translation>請宣告第 5 手的打數（1 到 %1 打）。</translation>
    </message>
    <message>
        <source>Offer fifth move %1 of %2. No two may be symmetric.</source>
        <translation>第 %1 個打點（共 %2 打），不能與其他打點同型。</translation>
    </message>
    <message>
        <source>Keep one of Black’s fifth moves: %1.</source>
        <translation>請留下一個打點：%1。</translation>
    </message>
    <message>
        <source>Choose a colour, or stay Black and offer ten fifth moves.</source>
        <translation>執黑、執白，還是執黑並選五手十打？</translation>
    </message>
    <message>
        <source>Choose a colour, or place two more stones and let the other player choose.</source>
        <translation>執黑、執白，還是再擺兩手讓對方選？</translation>
    </message>
    <message>
        <source>Choose a colour. Fifth moves that Black must offer: %1.</source>
        <translation>第 5 手 %1 打。執黑還是執白？</translation>
    </message>
    <message>
        <source>Choose a colour.</source>
        <translation>執黑還是執白？</translation>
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
        <translation>再擺兩手</translation>
    </message>
    <message>
        <source>The colours stay as they are.</source>
        <translation>不交換。</translation>
    </message>
    <message>
        <source>The players swap colours.</source>
        <translation>雙方交換黑白。</translation>
    </message>
    <message>
        <source>Fifth moves declared: %1.</source>
        <translation>宣告 %1 打。</translation>
    </message>
    <message>
        <source>%1 is offered.</source>
        <translation>打點 %1。</translation>
    </message>
    <message>
        <source>Black will offer ten fifth moves.</source>
        <translation>黑方選擇五手十打。</translation>
    </message>
    <message>
        <source>Two more stones will be placed.</source>
        <translation>再擺兩手。</translation>
    </message>
    <message>
        <source>%1 is the same as %2 by symmetry. Offer another point.</source>
        <translation>%1 與 %2 同型，請另選一點。</translation>
    </message>
    <message>
        <source>The opening rule does not allow that. %1</source>
        <translation>這不合開局規則。%1</translation>
    </message>
    <message>
        <source>Play anywhere you like, from the first move.</source>
        <translation>從第一手起，想下哪裡就下哪裡。</translation>
    </message>
    <message>
        <source>Like RIF, but the first player declares how many fifth moves Black must offer.</source>
        <translation>三手可交換，第 5 手的打數由開局方宣告。</translation>
    </message>
    <message>
        <source>You may swap after moves 3 and 4. With move 4, White declares up to eight fifth moves.</source>
        <translation>第 3、4 手後都可交換。白方下第 4 手時宣告打數，最多八打。</translation>
    </message>
    <message>
        <source>You may swap after each of the first five moves, or Black may offer ten fifth moves instead.</source>
        <translation>前五手每手都可交換；黑方也可以改選五手十打。</translation>
    </message>
    <message>
        <source>%1 This turn has %2 stones left to place.</source>
        <translation>%1本輪還要擺 %2 手。</translation>
    </message>
    <message>
        <source>Laying out the opening…</source>
        <translation>正在擺開局…</translation>
    </message>
    <message>
        <source>Place a black stone on %1.</source>
        <translation>黑 1 須下在天元（%1）。</translation>
    </message>
    <message>
        <source>Place %1 within the central %2×%2.</source>
        <translation>%1 須下在中央 %2×%2 內。</translation>
    </message>
    <message>
        <source>Place %1 outside the central %2×%2.</source>
        <translation>%1 須下在中央 %2×%2 之外。</translation>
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
        <translation>%1 已經是打點了，請另選一點。</translation>
    </message>
    <message>
        <source>There is nothing to choose right now.</source>
        <translation>現在沒有要選的。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Neither colour is taken.</source>
        <translation>暫不選擇黑白。</translation>
    </message>
    <message>
        <source>Fifth moves offered: %1.</source>
        <translation>打點：%1。</translation>
    </message>
</context>
<context>
    <name>wuzi::Opponent</name>
    <message>
        <source>To choose an opponent: new computer 3 (levels 0 to 8; add white to play White), or new human.</source>
        <translation>選擇對手：new computer 3（0 到 8 級；加上 white 則執白），或 new human。</translation>
    </message>
</context>
<context>
    <name>wuzi::OpponentPicker</name>
    <message>
        <source>Match me</source>
        <translation>陪練</translation>
    </message>
    <message>
        <source>Match my strength</source>
        <translation>跟著我的程度調整</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>The players are chosen under More options.</source>
        <translation>雙方棋手在「更多選項」裡選。</translation>
    </message>
</context>
<context>
    <name>wuzi::OpponentWording</name>
    <message>
        <source>Gets a little stronger when you win, and a little easier when you lose.</source>
        <translation>你贏了，它就強一點；你輸了，它就弱一點。</translation>
    </message>
    <message>
        <source>Often misses your threes, and sometimes even a four.</source>
        <translation>常常看不見活三，有時連衝四也漏看。</translation>
    </message>
    <message>
        <source>Blocks your fours, but can miss a three with a gap or on a slant.</source>
        <translation>會擋衝四，但跳三和斜著的活三有時看不見。</translation>
    </message>
    <message>
        <source>Blocks your threes, but falls for two at once.</source>
        <translation>會擋活三，可兩個一起來就沒辦法了。</translation>
    </message>
    <message>
        <source>Looks a move ahead, and spots short wins.</source>
        <translation>會多想一步，看得出簡單的殺棋。</translation>
    </message>
    <message>
        <source>Plans its attacks, and punishes a slip.</source>
        <translation>會做棋進攻，你一失誤就會被抓住。</translation>
    </message>
    <message>
        <source>Reads several moves ahead.</source>
        <translation>能往後算好幾步。</translation>
    </message>
    <message>
        <source>Rarely makes a mistake that you can use.</source>
        <translation>很少給你機會。</translation>
    </message>
    <message>
        <source>Plays as well as it can, and takes its time.</source>
        <translation>全力以赴，每手都要想一會兒。</translation>
    </message>
    <message>
        <source>Let’s have a close game.</source>
        <translation>我們來下一盤勢均力敵的。</translation>
    </message>
    <message>
        <source>Good game. Another?</source>
        <translation>這盤不錯，再來？</translation>
    </message>
    <message>
        <source>You’re getting better!</source>
        <translation>你越下越好了！</translation>
    </message>
    <message>
        <source>No hurry. Let’s play.</source>
        <translation>不著急，慢慢下。</translation>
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
        <translation>嘰嘰！我最愛排排隊。</translation>
    </message>
    <message>
        <source>Five! Did I do that?</source>
        <translation>五個！是我連的嗎？</translation>
    </message>
    <message>
        <source>Cheep! You got five!</source>
        <translation>嘰嘰！你連成五個啦！</translation>
    </message>
    <message>
        <source>Hop, hop! Let’s go.</source>
        <translation>蹦蹦跳，開始吧！</translation>
    </message>
    <message>
        <source>I hopped there first!</source>
        <translation>我先跳到終點啦！</translation>
    </message>
    <message>
        <source>You outran me!</source>
        <translation>你跑得比我還快！</translation>
    </message>
    <message>
        <source>I’m watching your threes.</source>
        <translation>你的活三，我可盯著呢。</translation>
    </message>
    <message>
        <source>Purr. That was fun.</source>
        <translation>喵，真好玩。</translation>
    </message>
    <message>
        <source>You slipped past me!</source>
        <translation>喵，讓你溜過去了！</translation>
    </message>
    <message>
        <source>Take your time. I will.</source>
        <translation>慢慢想，我也不急。</translation>
    </message>
    <message>
        <source>Good game. Time for bamboo.</source>
        <translation>好棋一盤，該吃竹子嘍。</translation>
    </message>
    <message>
        <source>Well played, my friend.</source>
        <translation>朋友，下得真好。</translation>
    </message>
    <message>
        <source>Mind your step.</source>
        <translation>小心腳下哦。</translation>
    </message>
    <message>
        <source>Just as I planned.</source>
        <translation>都在我的算計之中。</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>你比狐狸還機靈！</translation>
    </message>
    <message>
        <source>Let us think carefully.</source>
        <translation>讓我們好好想一想。</translation>
    </message>
    <message>
        <source>I saw it from afar.</source>
        <translation>我早就看到了。</translation>
    </message>
    <message>
        <source>A wise win.</source>
        <translation>贏得有智慧。</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>拿出你的本事來！</translation>
    </message>
    <message>
        <source>A brave try.</source>
        <translation>勇氣可嘉。</translation>
    </message>
    <message>
        <source>You have tamed a tiger!</source>
        <translation>你是打虎英雄！</translation>
    </message>
    <message>
        <source>Few have beaten me.</source>
        <translation>贏過我的人可不多。</translation>
    </message>
    <message>
        <source>Come back when you are ready.</source>
        <translation>練好了再來吧。</translation>
    </message>
    <message>
        <source>I bow to you.</source>
        <translation>我甘拜下風。</translation>
    </message>
    <message>
        <source>Two at once! Clever.</source>
        <translation>兩個一起來，厲害！</translation>
    </message>
    <message>
        <source>I saw that!</source>
        <translation>我看到啦！</translation>
    </message>
    <message>
        <source>Oh, you saw it!</source>
        <translation>哎呀，被你發現了！</translation>
    </message>
    <message>
        <source>Misses most threes, and many fours. For the very young.</source>
        <translation>常常忘了擋你。適合剛學棋的小朋友。</translation>
    </message>
    <message>
        <source>Thanks for the game!</source>
        <translation>謝謝你陪我下棋！</translation>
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
        <translation>對局</translation>
    </message>
    <message>
        <source>What the board shows</source>
        <translation>棋盤上顯示的內容</translation>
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
        <translation>誰來下棋？</translation>
    </message>
    <message>
        <source>&amp;Add someone…</source>
        <translation>新增玩家(&amp;A)…</translation>
    </message>
    <message>
        <source>Change the &amp;name…</source>
        <translation>改名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>刪除(&amp;R)…</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>就是我</translation>
    </message>
    <message>
        <source>Me (no name yet)</source>
        <translation>我（還沒取名）</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名稱(&amp;N)：</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>新增玩家</translation>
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
        <translation>已經有人叫 %1 了。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>&amp;Bring back…</source>
        <translation>恢復(&amp;B)…</translation>
    </message>
    <message>
        <source>Take %1 off the list? Their games pass to the first person. Their progress is kept, and “Bring back” restores both.</source>
        <translation>把 %1 移出名單？對局會歸到第一位玩家名下，學習進度仍會保留；按「恢復」即可全部找回。</translation>
    </message>
    <message>
        <source>Each person has their own games, stars, lessons and puzzle rating.</source>
        <translation>每個人都有自己的對局、星星、課程和解題積分。</translation>
    </message>
    <message>
        <source>%1 is on the list already. Is that the same person? Joining the two puts their games and progress together, and cannot be undone.</source>
        <translation>名單裡已經有%1了，是同一個人嗎？合併後，兩邊的對局和進度會放在一起，不能再分開。</translation>
    </message>
    <message>
        <source>&amp;Join the two</source>
        <translation>合併(&amp;J)</translation>
    </message>
</context>
<context>
    <name>wuzi::PersonSwitch</name>
    <message>
        <source>Your friend can still ask for a rematch. Leave the network game before you switch person.</source>
        <translation>朋友還可能邀你再來一局。請先離開連線對局，再換人。</translation>
    </message>
    <message>
        <source>%1 has been joined to another person in another window. Switch person to go on as that one.</source>
        <translation>%1 已在另一個視窗中與別人合併。請用「換個人」切換到合併後的那個人。</translation>
    </message>
    <message>
        <source>%1 has been taken off the list in another window. You can play on, and all of it is kept, but the games count as the first person’s until %1 is brought back.</source>
        <translation>%1 已在另一個視窗中被移出名單。你可以繼續下，所有紀錄都會保留，但在恢復 %1 之前，對局會算在第一個人名下。</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢復</translation>
    </message>
    <message>
        <source>The list is full, or someone else has that name by now.</source>
        <translation>名單已滿，或者這個名字已有別人在用。</translation>
    </message>
</context>
<context>
    <name>wuzi::PlainGame</name>
    <message>
        <source>Type a point such as h8, or a row and a column counted from 0, such as 7 7.</source>
        <translation>請輸入座標（如 h8），或從 0 數起的列號和欄號（如 7 7）。</translation>
    </message>
    <message>
        <source>%1: </source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Forbidden: %1</source>
        <translation>禁手點：%1</translation>
    </message>
    <message>
        <source>On the board, @ is Black, $ is White and * is an empty point.</source>
        <translation>棋盤上，@ 是黑子，$ 是白子，* 是空位。</translation>
    </message>
    <message>
        <source>Two players take turns at this keyboard.</source>
        <translation>雙人對弈，輪流用這個鍵盤落子。</translation>
    </message>
</context>
<context>
    <name>wuzi::PlayFeature</name>
    <message>
        <source>Leave this game? It ends for both of you.</source>
        <translation>要退出嗎？這局棋雙方都會結束。</translation>
    </message>
    <message>
        <source>Le&amp;ave the game</source>
        <translation>離開對局(&amp;A)</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接著下</translation>
    </message>
    <message>
        <source>Put this game aside? You can both continue it later, from Games.</source>
        <translation>要封盤嗎？以後雙方可以在「棋譜」裡接著下。</translation>
    </message>
    <message>
        <source>Put it &amp;aside</source>
        <translation>封盤(&amp;A)</translation>
    </message>
    <message>
        <source>Your friend may not know yet how this game ended, and will not hear it if you leave now.</source>
        <translation>朋友可能還不知道這局棋的結果。現在離開，對方就收不到了。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>再等等</translation>
    </message>
    <message>
        <source>Leave this game for good? %1</source>
        <translation>要徹底退出這局棋嗎？%1</translation>
    </message>
</context>
<context>
    <name>wuzi::PlaySession</name>
    <message>
        <source>Your game could not be saved (%1).</source>
        <translation>對局未能儲存（%1）。</translation>
    </message>
    <message>
        <source>Your last game is open in another window.</source>
        <translation>你上次的對局已在另一個視窗中開啟。</translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>這局棋已在另一個視窗中開啟。</translation>
    </message>
    <message>
        <source>Your game cannot be saved in %1 (%2). You can play on, and Wuzi keeps trying.</source>
        <translation>對局無法儲存到 %1（%2）。你可以繼續下，五子會不斷重試。</translation>
    </message>
    <message>
        <source>Lesson with %1</source>
        <translation>和%1一起擺棋</translation>
    </message>
    <message>
        <source>That game cannot go on, because one of you has left it for good.</source>
        <translation>有一方已經退出了這局棋，不能接著下了。</translation>
    </message>
    <message>
        <source>Your last game’s file cannot be read. It is still at %1.</source>
        <translation>上一局的存檔無法讀取，檔案仍在 %1。</translation>
    </message>
    <message>
        <source>That game cannot be continued, because its file is gone or cannot be read.</source>
        <translation>這局棋的檔案已遺失或無法讀取，不能繼續。</translation>
    </message>
    <message>
        <source>The game that was on the board is back among %1’s games.</source>
        <translation>剛才棋盤上的那局棋已回到%1的棋譜裡。</translation>
    </message>
</context>
<context>
    <name>wuzi::PlayerBox</name>
    <message>
        <source>Computer: %1</source>
        <translation>電腦：%1</translation>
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
        <translation>%1；已勝 %2 局</translation>
    </message>
    <message>
        <source>%1; clock: %2</source>
        <translation>%1；剩餘時間 %2</translation>
    </message>
    <message>
        <source>%1 · score %2</source>
        <comment>status and games won</comment>
        <translation>%1 · 已勝 %2 局</translation>
    </message>
    <message>
        <source>1 win</source>
        <translation>1 勝</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <comment>games won</comment>
        <translation>%1 勝</translation>
    </message>
</context>
<context>
    <name>wuzi::PositionCopier</name>
    <message>
        <source>There are no moves to copy.</source>
        <translation>還沒有落子，無法複製。</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>已複製局面。</translation>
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
        <translation>對局 %L1</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>顯示更多</translation>
    </message>
    <message>
        <source>Comments of imported databases</source>
        <translation>匯入的資料庫中的註解</translation>
    </message>
    <message>
        <source>Opening rule</source>
        <translation>開局規則</translation>
    </message>
</context>
<context>
    <name>wuzi::Practice</name>
    <message>
        <source>Puzzles</source>
        <translation>習題</translation>
    </message>
    <message>
        <source>You have tried every puzzle of this kind.</source>
        <translation>這類習題你都做過了。</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>我的習題</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 題，共 %2 題</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>You have no failed puzzles to repeat.</source>
        <translation>你沒有要重做的錯題。</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>重練失誤</translation>
    </message>
    <message>
        <source>That was the last one. You solved %1 of %2 on the first try.</source>
        <translation>這是最後一題。%2 題中，你一次答對了 %1 題。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>Exercise %1, solved</source>
        <translation>練習 %1，已做對</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>練習 %1</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>自己試試</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>你的等級分：%1</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>每日一題</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>再做幾題</translation>
    </message>
    <message>
        <source>%1 days in a row</source>
        <translation>已連續 %1 天</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>That was the last one.</source>
        <translation>這是最後一題了。</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>返回課程</translation>
    </message>
    <message>
        <source>You’ve solved the whole course. Well done!</source>
        <translation>全部課程都學完了，真棒！</translation>
    </message>
    <message>
        <source>You have finished the unit “%1”! Now try it in a game.</source>
        <translation>「%1」這個單元學完啦！下一盤試試吧。</translation>
    </message>
    <message>
        <source>Lesson finished: %1!</source>
        <translation>學會啦：%1！</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a rule and an opponent</comment>
        <translation>和%2下%1</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>挑戰%1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Finding your level: %1 of %2 puzzles</source>
        <translation>正在測你的程度：第 %1 題，共 %2 題</translation>
    </message>
    <message>
        <source>Five more</source>
        <translation>再來五題</translation>
    </message>
    <message>
        <source>You have solved %1 of %2. The stars are waiting for when you come back to the others.</source>
        <translation>%2 題你做對了 %1 道。回頭把其餘的做出來，就有星星了。</translation>
    </message>
    <message>
        <source>For three stars, solve each exercise at the first try, with no hint.</source>
        <translation>每題都不用提示、一次做對，就能得三顆星。</translation>
    </message>
    <message>
        <source>Solved without help: %1 of %2</source>
        <translation>獨立做對 %1 / %2 題</translation>
    </message>
    <message>
        <source>You solved %1 of %2 at the first try, with no hint.</source>
        <translation>%2 題裡，你不用提示、一次做對了 %1 道。</translation>
    </message>
</context>
<context>
    <name>wuzi::PracticePage</name>
    <message>
        <source>played in the game</source>
        <translation>實戰著法</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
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
        <translation>看看為什麼</translation>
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
        <translation>從頭再來</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳過</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一題</translation>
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
        <translation>開啟習題</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在開啟 %1…</translation>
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
        <translation>必敗</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>黑白均可</translation>
    </message>
    <message>
        <source>Take Black</source>
        <translation>執黑</translation>
    </message>
    <message>
        <source>Take White</source>
        <translation>執白</translation>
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
        <translation>執黑執白差別不大。</translation>
    </message>
    <message>
        <source>Whoever chooses should take Black, for %1.</source>
        <translation>選擇方應執黑，勝率 %1。</translation>
    </message>
    <message>
        <source>Whoever chooses should take White, for %1.</source>
        <translation>選擇方應執白，勝率 %1。</translation>
    </message>
    <message>
        <source>Whoever chooses should offer ten, for %1.</source>
        <translation>選擇方應選十打，勝率 %1。</translation>
    </message>
    <message>
        <source>Black plays its best fifth move, %1, for %2.</source>
        <translation>黑方下一打 %1，勝率 %2。</translation>
    </message>
    <message>
        <source>Of Black’s best %1 offers White keeps %2, which leaves Black %3.</source>
        <translation>黑方最好的 %1 個打點中，白方留 %2，黑方勝率 %3。</translation>
    </message>
    <message>
        <source>Ten offers leave Black %1.</source>
        <translation>選十打，黑方勝率 %1。</translation>
    </message>
    <message>
        <source>No fifth move is level.</source>
        <translation>沒有平衡的第五手。</translation>
    </message>
    <message>
        <source>Level fifth moves: %1.</source>
        <translation>平衡的第五手：%1。</translation>
    </message>
    <message>
        <source>only a glance, at depth %1</source>
        <translation>僅粗算，深度 %1</translation>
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
        <translation>再擺兩子</translation>
    </message>
    <message>
        <source>ten offers</source>
        <translation>十打</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>no swap</source>
        <translation>不交換</translation>
    </message>
    <message>
        <source>In the games: %1.</source>
        <translation>實戰中：%1。</translation>
    </message>
</context>
<context>
    <name>wuzi::ProblemSheet</name>
    <message>
        <source>Problems</source>
        <translation>習題</translation>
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
        <translation>練習卷最多 %1 題，現在有 %L2 題。</translation>
    </message>
    <message>
        <source>There are no such puzzles.</source>
        <translation>沒有符合條件的習題。</translation>
    </message>
    <message>
        <source>No answer is known.</source>
        <translation>暫無答案。</translation>
    </message>
    <message>
        <source>Choose the file of a puzzle set.</source>
        <translation>請選擇習題集檔案。</translation>
    </message>
    <message>
        <source>You have no mistakes to print yet. They come from reviews of games that you played here, and from Wuzi’s puzzles that you failed.</source>
        <translation>還沒有錯題可以列印。錯題來自你在這裡下過並復盤的對局，以及做錯的內建習題。</translation>
    </message>
    <message>
        <source>Black may not block at %1.</source>
        <translation>%1 是禁手，黑方不能擋。</translation>
    </message>
    <message>
        <source>%1 works too.</source>
        <translation>%1 也可以。</translation>
    </message>
    <message>
        <source>%1: the longer texts in full</source>
        <translation>%1：較長說明的全文</translation>
    </message>
    <message>
        <source>This problem has no solution.</source>
        <translation>此題無解。</translation>
    </message>
    <message>
        <source>The author’s %1 does not win within the limit.</source>
        <translation>作者的 %1 無法在限定子數內取勝。</translation>
    </message>
</context>
<context>
    <name>wuzi::ProgressJson</name>
    <message>
        <source>Your puzzle progress cannot be read: %1</source>
        <translation>無法讀取習題進度：%1</translation>
    </message>
    <message>
        <source>Your puzzle progress is from a later version of Wuzi, so this one does not add to it.</source>
        <translation>習題進度是新版「五子」儲存的，這個版本不會改動它。</translation>
    </message>
    <message>
        <source>Your puzzle progress is damaged. It is kept as %1.</source>
        <translation>習題進度檔案已損毀，原檔案保留為 %1。</translation>
    </message>
    <message>
        <source>Your puzzle progress could not be saved: %1</source>
        <translation>無法儲存習題進度：%1</translation>
    </message>
    <message>
        <source>Another copy of Wuzi is using the file</source>
        <translation>另一個 Wuzi 正在使用該檔案</translation>
    </message>
    <message>
        <source>The disk is full or read-only</source>
        <translation>磁碟已滿或不可寫入</translation>
    </message>
</context>
<context>
    <name>wuzi::ProgressPage</name>
    <message>
        <source>Puzzle rating</source>
        <translation>解題等級分</translation>
    </message>
    <message>
        <source>Solved without help: %1 of %2</source>
        <translation>獨立做對 %1 / %2 題</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>準確率</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>加強練習</translation>
    </message>
    <message>
        <source>Seeing threes and fours</source>
        <translation>看清活三和衝四</translation>
    </message>
    <message>
        <source>Two threats at once</source>
        <translation>雙重威脅</translation>
    </message>
    <message>
        <source>Forcing wins</source>
        <translation>連續進攻</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暫時沒有</translation>
    </message>
    <message>
        <source>Play a game or solve some puzzles, and this shows what will help you most.</source>
        <translation>下幾盤棋，做幾題，這裡就會告訴你練什麼最有用。</translation>
    </message>
    <message>
        <source>Let’s begin!</source>
        <translation>開始吧！</translation>
    </message>
    <message>
        <source>You solved %1 of %2 such puzzles at the first try.</source>
        <translation>這類題你做了 %2 道，一次做對的有 %1 道。</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>該練什麼</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>去上一課</translation>
    </message>
    <message>
        <source>See those games</source>
        <translation>看看這幾盤</translation>
    </message>
    <message>
        <source>Try %1 puzzles to get your rating.</source>
        <translation>做滿 %1 題，就有等級分了。</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>去做題</translation>
    </message>
    <message>
        <source>Opponents, with your wins and losses</source>
        <translation>對戰成績</translation>
    </message>
    <message>
        <source>Skills, from your last games and your puzzles</source>
        <translation>本領（根據最近的對局和做題）</translation>
    </message>
    <message>
        <source>Too early to say</source>
        <translation>再下幾盤就知道</translation>
    </message>
    <message>
        <source>As I play: %1</source>
        <translation>依我的程度：%1</translation>
    </message>
    <message>
        <source>The coach explains for</source>
        <translation>教練講解的深淺</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>最近的對局</translation>
    </message>
    <message>
        <source>%1% in your one reviewed game</source>
        <translation>復盤過 1 盤：%1%</translation>
    </message>
    <message>
        <source>%1% over %2 reviewed games</source>
        <translation>復盤過 %2 盤，平均 %1%</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>%1 of %2 lessons</source>
        <translation>已完成 %1 / %2 課</translation>
    </message>
    <message>
        <source>Choose an opponent above, and your first game will be here.</source>
        <translation>在上面挑一個對手，你的第一盤棋就會出現在這裡。</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>贏了%1</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <translation>輸給%1</translation>
    </message>
    <message>
        <source>Drew with %1</source>
        <translation>和%1打平</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>復盤</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>繼續加油</translation>
    </message>
    <message>
        <source>See that game</source>
        <translation>看看這盤</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>puzzles tried</comment>
        <translation>已做 %1 / %2 題</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>chances seen</comment>
        <translation>%2 次裡看出了 %1 次</translation>
    </message>
    <message>
        <source>It was your main mistake in a recent loss.</source>
        <translation>最近輸的一盤棋，主要失誤就在這裡。</translation>
    </message>
    <message>
        <source>It was your main mistake in %1 of %2 recent losses.</source>
        <translation>最近輸了 %2 盤，其中 %1 盤的主要失誤在這裡。</translation>
    </message>
    <message>
        <source>Games with this mistake: %1</source>
        <translation>有這個失誤的對局：%1</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>還沒有戰績</translation>
    </message>
    <message>
        <source>No single mistake has decided your last games. A lesson or a stronger opponent will take you further.</source>
        <translation>最近幾盤沒有輸在哪個明顯的失誤上。上一課，或者挑戰更強的對手吧。</translation>
    </message>
</context>
<context>
    <name>wuzi::ProofCheck</name>
    <message>
        <source>The proof has a hole at its start: %1</source>
        <translation>證明在起始局面就有漏洞：%1</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>檢驗已停止。</translation>
    </message>
    <message>
        <source>that cannot be played.</source>
        <translation>這一手不能下。</translation>
    </message>
    <message>
        <source>it has no answer, and no win by fours was found.</source>
        <translation>證明裡沒有應法，也沒有找到連續衝四勝。</translation>
    </message>
    <message>
        <source>its fours do not win.</source>
        <translation>所給的衝四不能取勝。</translation>
    </message>
    <message>
        <source>the other side makes five, or the game is drawn.</source>
        <translation>對方能連五，或者成為和棋。</translation>
    </message>
    <message>
        <source>it goes on as in another position.</source>
        <translation>後續著法屬於另一個局面。</translation>
    </message>
    <message>
        <source>the win takes longer than it says.</source>
        <translation>取勝所需的手數比所標的多。</translation>
    </message>
    <message>
        <source>from the start</source>
        <translation>從起始局面起</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>%1 之後</translation>
    </message>
    <message>
        <source>The proof has a hole after %1: %2</source>
        <translation>證明在 %1 之後有漏洞：%2</translation>
    </message>
    <message>
        <source>The proof could not be checked after %1: it has no answer, and the search by fours gave up.</source>
        <translation>無法檢驗 %1 之後的部分：證明裡沒有應法，連續衝四的搜尋也已達到上限。</translation>
    </message>
    <message>
        <source>The proof holds: Black wins %1 (%2). Positions checked: %L3.</source>
        <translation>證明成立：%1黑方必勝（%2）。已檢驗局面：%L3。</translation>
    </message>
    <message>
        <source>The proof holds: White wins %1 (%2). Positions checked: %L3.</source>
        <translation>證明成立：%1白方必勝（%2）。已檢驗局面：%L3。</translation>
    </message>
    <message>
        <source>from the set-up stones</source>
        <translation>從擺好的局面起，</translation>
    </message>
    <message>
        <source>after the set-up stones and %1</source>
        <translation>在擺好的局面上走 %1 之後</translation>
    </message>
</context>
<context>
    <name>wuzi::ProofFile</name>
    <message>
        <source>There is no such file.</source>
        <translation>檔案不存在。</translation>
    </message>
    <message>
        <source>A proof can have at most %1 GiB.</source>
        <translation>證明檔案最大為 %1 GiB。</translation>
    </message>
    <message>
        <source>This proof is from a newer version of Wuzi.</source>
        <translation>這份證明來自更新版本的五子。</translation>
    </message>
    <message>
        <source>This is not a proof of Wuzi&apos;s.</source>
        <translation>這不是五子的證明檔案。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>已取消讀取。</translation>
    </message>
    <message>
        <source>The proof is damaged after byte %L1.</source>
        <translation>證明檔案在第 %L1 位元組之後已損壞。</translation>
    </message>
    <message>
        <source>A proof can have at most %L1 positions.</source>
        <translation>一份證明最多可有 %L1 個局面。</translation>
    </message>
    <message>
        <source>This proof is not finished. To go on, prove its position into the same file again: %1 (%2).</source>
        <translation>這份證明尚未完成。要接著算，請對同一檔案再次證明這個局面：%1（%2）。</translation>
    </message>
</context>
<context>
    <name>wuzi::ProofTool</name>
    <message>
        <source>Name the proof, or choose one to go on with</source>
        <translation>為證明取名，或選一份接著算</translation>
    </message>
    <message>
        <source>Proofs (*.wzproof)</source>
        <translation>證明 (*.wzproof)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在開啟 %1…</translation>
    </message>
    <message>
        <source>That file holds something other than a proof of this position. Choose another name.</source>
        <translation>該檔案不是這個局面的證明，請換一個名字。</translation>
    </message>
    <message>
        <source>Neither side is far enough ahead here to prove a win.</source>
        <translation>這裡雙方都沒有足夠的優勢，無法證明必勝。</translation>
    </message>
    <message>
        <source>The proof is not finished, and the work so far is kept.</source>
        <translation>證明尚未完成，已算出的部分已儲存。</translation>
    </message>
    <message>
        <source>&amp;Open it</source>
        <translation>開啟(&amp;O)</translation>
    </message>
    <message>
        <source>Proving into %1…</source>
        <translation>正在證明並寫入 %1…</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>正在檢驗 %1…</translation>
    </message>
    <message>
        <source>This branch has more than %L1 moves. Go a few moves further, and copy from there.</source>
        <translation>這個分支超過 %L1 手。請再往下走幾手，然後複製。</translation>
    </message>
    <message>
        <source>adding a proof</source>
        <translation>新增證明</translation>
    </message>
    <message>
        <source>The branch is in the record: any reply that it leaves out loses to fours.</source>
        <translation>該分支已加入棋譜：其中沒有列出的應手都會輸給連續衝四。</translation>
    </message>
    <message>
        <source>Copying the branch…</source>
        <translation>正在複製分支…</translation>
    </message>
    <message>
        <source>Not checked yet: %1</source>
        <translation>尚未檢驗：%1</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>證明</translation>
    </message>
    <message>
        <source>Copy this branch</source>
        <translation>複製這一分支</translation>
    </message>
    <message>
        <source>The finished proof is in %1.</source>
        <translation>完整的證明在 %1 中。</translation>
    </message>
    <message>
        <source>This position is not part of the proof, which begins here: %1 (%2).</source>
        <translation>這個局面不在證明之中。證明始於：%1（%2）。</translation>
    </message>
    <message>
        <source>This position is not part of the proof, which begins with set-up stones.</source>
        <translation>當前局面不在證明之內，這份證明從擺好的局面開始。</translation>
    </message>
    <message>
        <source>%1 wins within %2.</source>
        <translation>%1 %2 步內獲勝。</translation>
    </message>
    <message>
        <source>Any other move loses within %1</source>
        <translation>其餘著法均在 %1 步內告負</translation>
    </message>
    <message>
        <source>%1 loses within %2</source>
        <translation>%1：%2 步內負</translation>
    </message>
</context>
<context>
    <name>wuzi::ProtocolsPage</name>
    <message>
        <source>A fair start</source>
        <translation>公平的開局</translation>
    </message>
    <message>
        <source>Black moves first, and between strong players that is enough to win. An opening protocol evens things out: it limits the first stones, or lets you swap colours. You choose one when you start a new game, and Wuzi guides you through it. The diagrams show the middle of the board.</source>
        <translation>黑棋先行，在高手之間這點優勢就足以取勝。開局規則限制最初幾手，或者允許交換黑白，讓雙方機會均等。開始新對局時選好規則，之後每一步都有提示。下面的圖只畫出棋盤中央。</translation>
    </message>
    <message>
        <source>Move 3 may go on any shaded point, or farther out.</source>
        <translation>黑 3 可下在著色的點上，或更靠外。</translation>
    </message>
    <message>
        <source>Move 3 is one line farther away.</source>
        <translation>黑 3 要再遠一路。</translation>
    </message>
    <message>
        <source>Start away from the centre, or your opponent will take Black.</source>
        <translation>第一手別太靠中間，否則對方會選擇執黑。</translation>
    </message>
    <message>
        <source>One player places three stones, two black and one white. The other chooses a colour, and White plays move 4.</source>
        <translation>一方擺前三手（兩黑一白），另一方選擇執黑或執白，然後由白方下第 4 手。</translation>
    </message>
    <message>
        <source>Make it as even as you can: your opponent will take the better side.</source>
        <translation>儘量擺成均勢，因為對方會挑有利的一方。</translation>
    </message>
    <message>
        <source>Take Black.</source>
        <translation>執黑。</translation>
    </message>
    <message>
        <source>Take White, and play move 4.</source>
        <translation>執白，接著下第 4 手。</translation>
    </message>
    <message>
        <source>Place moves 4 and 5, and let the first player choose a colour.</source>
        <translation>再擺第 4、5 手，讓開局方選擇執黑或執白。</translation>
    </message>
    <message>
        <source>The first player places three stones.</source>
        <translation>開局方擺前三手。</translation>
    </message>
    <message>
        <source>The second adds two, and hands the choice back.</source>
        <translation>對方再擺兩手，把選擇權交回去。</translation>
    </message>
    <message>
        <source>For Renju, as are the three that follow. Black must offer a choice of fifth moves, and so cannot count on the best one.</source>
        <translation>這種和以下三種規則只用於連珠。黑棋第 5 手要給出幾個「打點」讓白方挑，所以未必能下到最強的一點。</translation>
    </message>
    <message>
        <source>The first player places move 1 in the centre, move 2 within the central 3×3, and move 3 within the central 5×5.</source>
        <translation>開局方擺前三手：黑 1 在天元，白 2 在中央 3×3 內，黑 3 在中央 5×5 內。</translation>
    </message>
    <message>
        <source>The other player may swap colours. White then plays move 4 anywhere.</source>
        <translation>對方可以交換。之後白 4 可下在任意位置。</translation>
    </message>
    <message>
        <source>Black offers two fifth moves that are not symmetric. White keeps one, and plays move 6.</source>
        <translation>黑方給出兩個不同型的打點。白方留下一個，再下第 6 手。</translation>
    </message>
    <message>
        <source>Move 2 goes within the central 3×3.</source>
        <translation>白 2 須下在中央 3×3 內。</translation>
    </message>
    <message>
        <source>Move 3 goes within the central 5×5.</source>
        <translation>黑 3 須下在中央 5×5 內。</translation>
    </message>
    <message>
        <source>Two fifth moves are on offer.</source>
        <translation>第 5 手兩打。</translation>
    </message>
    <message>
        <source>The first player places three stones as in RIF, and declares how many fifth moves there will be.</source>
        <translation>開局方按 RIF 規則擺前三手，同時宣告第 5 手的打數。</translation>
    </message>
    <message>
        <source>Black offers that many fifth moves. White keeps one, and plays move 6.</source>
        <translation>黑方按宣告的打數給出打點。白方留下一個，再下第 6 手。</translation>
    </message>
    <message>
        <source>Three were declared. The more there are, the better for White.</source>
        <translation>宣告三打。打數越多，對白棋越有利。</translation>
    </message>
    <message>
        <source>The first player places three stones as in RIF, and the other may swap colours.</source>
        <translation>開局方按 RIF 規則擺前三手，對方可以交換。</translation>
    </message>
    <message>
        <source>White plays move 4 anywhere, and declares from one to eight fifth moves. The other player may swap.</source>
        <translation>白 4 可下在任意位置，白方同時宣告打數（一至八打）。對方可以交換。</translation>
    </message>
    <message>
        <source>White declared four, after playing move 4.</source>
        <translation>白方下完第 4 手，宣告四打。</translation>
    </message>
    <message>
        <source>Moves 1 to 4 go in the centre, and then within the central 3×3, 5×5 and 7×7. After each, the other player may swap colours.</source>
        <translation>前四手依次下在天元和中央 3×3、5×5、7×7 內。每下一手，對方都可以交換。</translation>
    </message>
    <message>
        <source>Black then plays move 5 within the central 9×9, and the other player may swap once more.</source>
        <translation>接著黑 5 下在中央 9×9 內，對方還可以再交換一次。</translation>
    </message>
    <message>
        <source>Or, with no swap after move 4, Black offers ten fifth moves anywhere. White keeps one, and plays move 6.</source>
        <translation>如果第 4 手後不交換，黑方也可以改為在任意位置給出十個打點。白方留下一個，再下第 6 手。</translation>
    </message>
    <message>
        <source>Move 4 goes within the central 7×7.</source>
        <translation>白 4 須下在中央 7×7 內。</translation>
    </message>
    <message>
        <source>Ten fifth moves are on offer.</source>
        <translation>第 5 手十打。</translation>
    </message>
    <message>
        <source>The 26 named openings</source>
        <translation>26 種開局</translation>
    </message>
    <message>
        <source>Leaving out turns and reflections, the first three stones of Renju can lie in 26 ways. Each is named after a star or a moon, and you can start a game from any of them.</source>
        <translation>不計旋轉和翻轉，連珠的前三手共有 26 種擺法，各以「星」或「月」命名。你可以從任何一種開始對局。</translation>
    </message>
    <message>
        <source>Direct, D1 to D13</source>
        <translation>直指開局（D1–D13）</translation>
    </message>
    <message>
        <source>Move 2 is straight beside move 1. This is D4, Kagetsu.</source>
        <translation>白 2 緊挨黑 1，在直線上。圖為花月（D4）。</translation>
    </message>
    <message>
        <source>Indirect, I1 to I13</source>
        <translation>斜指開局（I1–I13）</translation>
    </message>
    <message>
        <source>Move 2 is diagonally beside move 1. This is I7, Hogetsu.</source>
        <translation>白 2 緊挨黑 1，在斜線上。圖為浦月（I7）。</translation>
    </message>
    <message>
        <source>The usual opening of Gomoku tournaments. One player places three stones, and the other has three choices:</source>
        <translation>五子棋比賽常用的規則。一方擺前三手，另一方有三種選擇：</translation>
    </message>
</context>
<context>
    <name>wuzi::Prover</name>
    <message>
        <source>Positions proven: %L1.</source>
        <translation>已證明局面：%L1。</translation>
    </message>
    <message>
        <source>%1 of %2 replies are refuted, with %L3 positions. Still open: %4</source>
        <translation>%2 種應手中已駁倒 %1 種，共 %L3 個局面。尚未解決：%4</translation>
    </message>
    <message>
        <source>Another program is at work on that proof.</source>
        <translation>另一個程式正在計算這份證明。</translation>
    </message>
    <message>
        <source>The proof has outgrown the limit of %L1 positions or %2 GiB.</source>
        <translation>證明已超出上限（%L1 個局面或 %2 GiB）。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>沒有這個資料夾。</translation>
    </message>
</context>
<context>
    <name>wuzi::PuzzleCheck</name>
    <message>
        <source>Wuzi confirms %1, and finds no second solution.</source>
        <translation>已驗證 %1 成立，沒有發現別解。</translation>
    </message>
    <message>
        <source>There is a second solution: %2 works as well as %1.</source>
        <translation>有別解：除了 %1，%2 也可以。</translation>
    </message>
    <message>
        <source>Wuzi finds no solution.</source>
        <translation>沒有找到解法。</translation>
    </message>
    <message>
        <source>Wuzi cannot confirm your answer. It finds that %1 works.</source>
        <translation>無法驗證你的答案，但發現 %1 可行。</translation>
    </message>
    <message>
        <source>Wuzi finds these points: %1.</source>
        <translation>五子找到這些點：%1。</translation>
    </message>
    <message>
        <source>There is nothing here that Wuzi can check. Your answer stands.</source>
        <translation>這裡沒有五子能檢驗的內容，以你的答案為準。</translation>
    </message>
</context>
<context>
    <name>wuzi::PuzzleFilter</name>
    <message>
        <source>Repeat failed puzzles</source>
        <translation>重做錯題</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>全部習題</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>連續衝四勝</translation>
    </message>
    <message>
        <source>Win by threats</source>
        <translation>追勝</translation>
    </message>
    <message>
        <source>Find the only defence</source>
        <translation>唯一防點</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>不限規則</translation>
    </message>
    <message>
        <source>Win within a few stones</source>
        <translation>限珠題</translation>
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
        <translation>雙方的著法，例如 h8 i9 j8</translation>
    </message>
    <message>
        <source>Ans&amp;wer:</source>
        <translation>答案(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Task:</source>
        <translation>題型(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Comment:</source>
        <translation>註解(&amp;C)：</translation>
    </message>
    <message>
        <source>As my comment says</source>
        <translation>以我的註解為題目</translation>
    </message>
    <message>
        <source>Wuzi works out the task</source>
        <translation>自動判斷題目</translation>
    </message>
    <message>
        <source>To add a puzzle, first put its position on the board.</source>
        <translation>要新增習題，請先在棋盤上擺好局面。</translation>
    </message>
    <message>
        <source>The game is over in this position. Step back to where the puzzle begins.</source>
        <translation>這個局面已經終局。請退回到習題開始的地方。</translation>
    </message>
    <message>
        <source>A task in your own words needs your answer.</source>
        <translation>自擬的題目需要填寫答案。</translation>
    </message>
    <message>
        <source>Show every point that my comment asks for</source>
        <translation>按我的註解找出所有的點</translation>
    </message>
    <message>
        <source>A task that Wuzi cannot judge</source>
        <translation>五子無法評判的題型</translation>
    </message>
</context>
<context>
    <name>wuzi::PuzzleListModel</name>
    <message>
        <source>+  The position on the board</source>
        <translation>+  棋盤上的局面</translation>
    </message>
</context>
<context>
    <name>wuzi::PuzzleSetDialog</name>
    <message>
        <source>Puzzle set</source>
        <translation>習題集</translation>
    </message>
    <message>
        <source>The puzzles of the set</source>
        <translation>習題清單</translation>
    </message>
    <message>
        <source>Puzzle %1 is removed. Undo brings it back.</source>
        <translation>已移除第 %1 題，復原可以恢復。</translation>
    </message>
    <message>
        <source>&amp;New set…</source>
        <translation>新增(&amp;N)…</translation>
    </message>
    <message>
        <source>Op&amp;en a set…</source>
        <translation>開啟(&amp;E)…</translation>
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
        <translation>復原(&amp;O)</translation>
    </message>
    <message>
        <source>Sol&amp;ve the set</source>
        <translation>開始做題(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Problem sheet…</source>
        <translation>練習卷(&amp;P)…</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>給習題集命名</translation>
    </message>
    <message>
        <source>Open puzzles</source>
        <translation>開啟習題</translation>
    </message>
    <message>
        <source>Puzzle %1 is added, and the set is saved.</source>
        <translation>已新增第 %1 題，習題集已儲存。</translation>
    </message>
    <message>
        <source>Puzzle %1 is saved.</source>
        <translation>第 %1 題已儲存。</translation>
    </message>
    <message>
        <source>A new set</source>
        <translation>新習題集</translation>
    </message>
    <message>
        <source>Wuzi is checking it…</source>
        <translation>正在驗證…</translation>
    </message>
    <message>
        <source>&amp;Add to the set</source>
        <translation>加入習題集(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save this puzzle</source>
        <translation>儲存這題(&amp;S)</translation>
    </message>
    <message>
        <source>The last change is undone.</source>
        <translation>已復原上一次修改。</translation>
    </message>
    <message>
        <source>A set holds at most %L1 puzzles.</source>
        <translation>一個習題集最多 %L1 題。</translation>
    </message>
    <message>
        <source>Of puzzle %1, only the comment is saved. %2</source>
        <translation>第 %1 題只儲存了註解。%2</translation>
    </message>
</context>
<context>
    <name>wuzi::RapfiFile</name>
    <message>
        <source>Findings written: %L1.</source>
        <translation>已匯出 %L1 筆分析結果。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>匯出已取消。</translation>
    </message>
    <message>
        <source>This is not a database of Rapfi or Yixin-Board.</source>
        <translation>這不是 Rapfi 或弈心介面的資料庫。</translation>
    </message>
    <message>
        <source>This is not a database of Rapfi or Yixin-Board, or it is over the limit of %L1 positions.</source>
        <translation>這不是 Rapfi 或弈心介面的資料庫，或者超過了 %L1 個局面的上限。</translation>
    </message>
    <message>
        <source>The file is over the limit of %L1 MB, once unpacked.</source>
        <translation>檔案解壓縮後超過了 %L1 MB 的上限。</translation>
    </message>
    <message>
        <source>The file is damaged: it does not end after its last position.</source>
        <translation>檔案已損毀：最後一個局面之後沒有正常結束。</translation>
    </message>
    <message>
        <source>The file is damaged at position %L1 of %L2.</source>
        <translation>檔案在第 %L1 個局面處損毀（共 %L2 個）。</translation>
    </message>
    <message>
        <source>There is no database yet, and so nothing to export.</source>
        <translation>還沒有資料庫，因此沒有可匯出的內容。</translation>
    </message>
    <message>
        <source>Some of its notes are in another encoding, and may be wrong.</source>
        <translation>其中有些註解用的是別的編碼，可能顯示不正確。</translation>
    </message>
    <message>
        <source>Findings written: %L1. Left out, since the format has neither Caro nor set-up positions: %L2.</source>
        <translation>已寫入 %L1 條分析結果。該格式不支援 Caro 和擺出的局面，另有 %L2 條未寫入。</translation>
    </message>
    <message>
        <source>No source is called “%1”.</source>
        <translation>沒有名為「%1」的來源。</translation>
    </message>
</context>
<context>
    <name>wuzi::ReachedGames</name>
    <message>
        <source>These are the same moves under another rule.</source>
        <translation>這是另一種規則下的相同著法。</translation>
    </message>
</context>
<context>
    <name>wuzi::Reader</name>
    <message>
        <source>The encoding “%1” is unknown; the text was read as UTF-8.</source>
        <translation>不支援編碼「%1」，已按 UTF-8 讀取。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>已取消讀取。</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 moves in a file.</source>
        <translation>已達到每個檔案 %L1 手的上限，讀取停止。</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 moves in one line.</source>
        <translation>已達到每路變化 %L1 手的上限，讀取停止。</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 texts in a file.</source>
        <translation>已達到每個檔案 %L1 條文字的上限，讀取停止。</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 games in a file.</source>
        <translation>已達到每個檔案 %L1 局的上限，讀取停止。</translation>
    </message>
    <message>
        <source>Move %1 is outside the %2×%2 board.</source>
        <translation>第 %1 手不在 %2×%2 的棋盤內。</translation>
    </message>
    <message>
        <source>A board of %1×%2 cannot be opened. Boards are square, from 5×5 to 22×22.</source>
        <translation>無法開啟 %1×%2 的棋盤。棋盤須為正方形，從 5×5 到 22×22。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Cannot read “%1”.</source>
        <translation>無法識別「%1」。</translation>
    </message>
    <message>
        <source>No game was found.</source>
        <translation>沒有找到對局。</translation>
    </message>
    <message>
        <source>The file ends in the middle of a game.</source>
        <translation>檔案在一局棋的中途就結束了。</translation>
    </message>
    <message>
        <source>The file says that it holds another game; it was read as Gomoku.</source>
        <translation>檔案標明的是其他棋類，已按五子棋讀取。</translation>
    </message>
    <message>
        <source>“%2” is not a point of the %1×%1 board.</source>
        <translation>「%2」不是 %1×%1 棋盤上的點。</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %L1 variations of one move.</source>
        <translation>已達到每手 %L1 個變化的上限，讀取停止。</translation>
    </message>
    <message>
        <source>RenjuNet database</source>
        <translation>RenjuNet 對局庫</translation>
    </message>
    <message>
        <source>SGF record</source>
        <translation>SGF 棋譜</translation>
    </message>
    <message>
        <source>RenLib library</source>
        <translation>RenLib 棋譜庫</translation>
    </message>
    <message>
        <source>Piskvork game</source>
        <translation>Piskvork 棋譜</translation>
    </message>
    <message>
        <source>RenLib position</source>
        <translation>RenLib 局面</translation>
    </message>
    <message>
        <source>Yixin-Board game</source>
        <translation>弈心棋譜</translation>
    </message>
    <message>
        <source>PlayOK text</source>
        <translation>PlayOK 文字棋譜</translation>
    </message>
    <message>
        <source>Numbered move list</source>
        <translation>帶序號的著法清單</translation>
    </message>
    <message>
        <source>Opening file</source>
        <translation>開局檔案</translation>
    </message>
    <message>
        <source>Position strings</source>
        <translation>局面代碼</translation>
    </message>
    <message>
        <source>There is nothing to read: it is empty.</source>
        <translation>內容是空的，沒有可讀取的棋譜。</translation>
    </message>
    <message>
        <source>This is neither text nor a binary record that Wuzi knows.</source>
        <translation>這既不是文字，也不是本程式支援的二進位棋譜。</translation>
    </message>
    <message>
        <source>This is not a game record in any format that Wuzi reads. It begins with “%1”.</source>
        <translation>不支援這種棋譜格式。內容的開頭是「%1」。</translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it, then open the record inside.</source>
        <translation>這是壓縮檔案。請先解壓縮，再開啟裡面的棋譜。</translation>
    </message>
    <message>
        <source>This is not a .pos file: it is longer than its count of moves allows.</source>
        <translation>這不是 .pos 檔案：長度超過了它標明的手數。</translation>
    </message>
    <message>
        <source>The file is cut off at byte %L1.</source>
        <translation>檔案在第 %L1 位元組處中斷。</translation>
    </message>
    <message>
        <source>The file is over the limit of %L1 MB.</source>
        <translation>檔案超過了 %L1 MB 的上限。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>這是資料夾，不是檔案。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>沒有這個檔案。</translation>
    </message>
    <message>
        <source>The library is damaged at byte %L1.</source>
        <translation>棋譜庫在第 %L1 位元組處損壞。</translation>
    </message>
    <message>
        <source>The library announces more moves than it holds, so it may be cut off at byte %L1.</source>
        <translation>棋譜庫標明還有後續著法卻沒有內容，可能在第 %L1 位元組處被截斷了。</translation>
    </message>
    <message>
        <source>This is not a RenLib library: it lacks RenLib&apos;s header.</source>
        <translation>這不是 RenLib 棋譜庫：缺少 RenLib 檔頭。</translation>
    </message>
    <message>
        <source>This XML file is not a RenjuNet database.</source>
        <translation>這個 XML 檔案不是 RenjuNet 對局庫。</translation>
    </message>
    <message>
        <source>Games left out because they have no moves, or a bad or repeated point: %L1.</source>
        <translation>有 %L1 局因沒有著法、座標有誤或重複落子而被略過。</translation>
    </message>
    <message>
        <source>Reading stopped at line %1, which is over the limit of %L2 characters.</source>
        <translation>第 %1 行超過了 %L2 個字元的上限，讀取停止。</translation>
    </message>
    <message>
        <source>The game stops at line %1 without its ending, so the file may be cut off.</source>
        <translation>棋譜到第 %1 行就中斷了，缺少結尾，檔案可能不完整。</translation>
    </message>
    <message>
        <source>all games after the first</source>
        <translation>第一局之後的所有對局</translation>
    </message>
    <message>
        <source>the division into games (they are merged into one tree)</source>
        <translation>各局的劃分（將合併成一棵變化樹）</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>the moves from the first pass or skipped turn on</source>
        <translation>從第一次停一手或輪空起的著法</translation>
    </message>
    <message>
        <source>the set-up position (its stones become moves)</source>
        <translation>擺出的局面（棋子將改為著法）</translation>
    </message>
    <message>
        <source>stones set up during the game and the moves after them</source>
        <translation>中途擺上的棋子及其後的著法</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>labels and flags</source>
        <translation>文字標註和重點標記</translation>
    </message>
    <message>
        <source>marks on the board</source>
        <translation>棋盤上的標記</translation>
    </message>
    <message>
        <source>the board size</source>
        <translation>棋盤路數</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>the players&apos; names</source>
        <translation>棋手姓名</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>對局結果</translation>
    </message>
    <message>
        <source>game details</source>
        <translation>對局資訊</translation>
    </message>
    <message>
        <source>thinking times</source>
        <translation>每手用時</translation>
    </message>
    <message>
        <source>other SGF properties</source>
        <translation>其他 SGF 屬性</translation>
    </message>
    <message>
        <source>A .%1 file holds only %2×%2 boards, and %3 lies outside. Save as SGF instead.</source>
        <translation>.%1 檔案只支援 %2×%2 的棋盤，而 %3 超出了範圍。請改存為 SGF。</translation>
    </message>
    <message>
        <source>the moves after move %1</source>
        <translation>第 %1 手之後的著法</translation>
    </message>
    <message>
        <source>games without moves</source>
        <translation>沒有著法的對局</translation>
    </message>
    <message>
        <source>characters that %1 lacks</source>
        <translation>%1 編碼中沒有的字元</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>已取消儲存。</translation>
    </message>
    <message>
        <source>The link holds no moves.</source>
        <translation>連結裡沒有著法。</translation>
    </message>
    <message>
        <source>Lines without a link were passed over.</source>
        <translation>沒有連結的行已略過。</translation>
    </message>
    <message>
        <source>The rule of PlayOK&apos;s game type “%1” is not known; it was read as exactly five.</source>
        <translation>不清楚 PlayOK 對局類型「%1」用的是什麼規則，已按長連不算贏讀取。</translation>
    </message>
    <message>
        <source>In the game that ends at line %1, the two columns do not take turns, so its colours, names and result may be wrong.</source>
        <translation>在第 %1 行結束的那局棋，兩欄著法沒有輪流落子，黑白、棋手和勝負可能有誤。</translation>
    </message>
    <message>
        <source>Further notices are left out.</source>
        <translation>其餘提示已省略。</translation>
    </message>
    <message>
        <source>The stated result disagrees with a five on the board.</source>
        <translation>棋譜記載的勝負與盤面上的連五不符。</translation>
    </message>
    <message>
        <source>… (%L1 in all)</source>
        <translation>……（共 %L1 局）</translation>
    </message>
    <message>
        <source>The stated result disagrees with a five on the board in game %1.</source>
        <translation>記載的勝負與盤面上的連五不符，對局序號：%1。</translation>
    </message>
    <message>
        <source>The rule “%1” is not known, so check which one was taken for it.</source>
        <translation>無法識別規則「%1」，請確認現在所用的規則是否正確。</translation>
    </message>
    <message>
        <source>There are moves outside the brackets of any game. They were not played.</source>
        <translation>對局的括號之外還有著法，這些著法沒有擺出。</translation>
    </message>
    <message>
        <source>Line %1: a backslash has shifted the end of a text, so moves may be missing. Some programs put one inside Big5, GBK or Shift-JIS characters.</source>
        <translation>第 %1 行：反斜線使一段文字的結尾錯位，可能漏掉了著法。有些程式會在 Big5、GBK 或 Shift-JIS 字元中間插入反斜線。</translation>
    </message>
    <message>
        <source>Link to a position</source>
        <translation>局面連結</translation>
    </message>
    <message>
        <source>skipped turns (they become passes)</source>
        <translation>一方連下兩手的地方（中間會補上停一手）</translation>
    </message>
    <message>
        <source>branches that begin without a move (so the main line may change)</source>
        <translation>開頭沒有著法的分支（主線可能因此改變）</translation>
    </message>
    <message>
        <source>branches that repeat a move (they are joined)</source>
        <translation>著法相同的分支（會合併）</translation>
    </message>
    <message>
        <source>the division into games (lines of one move each are read as one game)</source>
        <translation>各局的劃分（每行只有一手時會讀成同一局）</translation>
    </message>
    <message>
        <source>the text around the games</source>
        <translation>對局前後的文字</translation>
    </message>
    <message>
        <source>line breaks and control characters in names</source>
        <translation>名字中的換行和控制字元</translation>
    </message>
    <message>
        <source>This is a database, not a record. Wuzi uses one of its own if you name it with --database.</source>
        <translation>這是資料庫，不是棋譜。如果它是五子的資料庫，可以用 --database 指定使用。</translation>
    </message>
    <message>
        <source>swaps and offers</source>
        <translation>交換和打點</translation>
    </message>
    <message>
        <source>the mark of a repertoire</source>
        <translation>開局庫標記</translation>
    </message>
    <message>
        <source>Win in three attacks</source>
        <translation>三手勝</translation>
    </message>
    <message>
        <source>Find every open three</source>
        <translation>找全活三點</translation>
    </message>
    <message>
        <source>Find every move that revives a three</source>
        <translation>找全復活三點</translation>
    </message>
    <message>
        <source>Find every closed three</source>
        <translation>找全眠三點</translation>
    </message>
    <message>
        <source>Find every open four</source>
        <translation>找全活四點</translation>
    </message>
    <message>
        <source>Find every closed four</source>
        <translation>找全衝四點</translation>
    </message>
    <message>
        <source>Find every double-three foul</source>
        <translation>找全三三禁手點</translation>
    </message>
    <message>
        <source>Find every double-four foul</source>
        <translation>找全四四禁手點</translation>
    </message>
    <message>
        <source>Find every overline</source>
        <translation>找全長連點</translation>
    </message>
    <message>
        <source>Find every defence to the trap</source>
        <translation>找全防抓禁的點</translation>
    </message>
    <message>
        <source>Find every move that prepares a win by fours</source>
        <translation>找全做 V 點</translation>
    </message>
    <message>
        <source>Find every move that prepares a four-three</source>
        <translation>找全做四三點</translation>
    </message>
    <message>
        <source>Find every move that prepares a double-four</source>
        <translation>找全做四四點</translation>
    </message>
    <message>
        <source>Find every defence to the win by fours</source>
        <translation>找全 VCF 防點</translation>
    </message>
    <message>
        <source>Find every defence by a counter-four</source>
        <translation>找全反四防點</translation>
    </message>
    <message>
        <source>Find every double threat</source>
        <translation>找全雙殺點</translation>
    </message>
    <message>
        <source>Find every defence to the double threat</source>
        <translation>找全雙殺的防點</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2 題）</translation>
    </message>
    <message>
        <source>Wuzi shows these tasks, but cannot judge them: %1.</source>
        <translation>以下題型五子只能顯示，無法評判：%1。</translation>
    </message>
    <message>
        <source>Where a win in three attacks is asked for, Wuzi accepts any win. Such problems: %L1.</source>
        <translation>對於三手勝題，五子接受任何勝法。這類題共 %L1 道。</translation>
    </message>
    <message>
        <source>Problem %1 is left out, because of “%2”.</source>
        <translation>第 %1 題因為「%2」而未能讀入。</translation>
    </message>
    <message>
        <source>Find every first move that wins within four stones</source>
        <translation>找全四子之內取勝的第一手</translation>
    </message>
    <message>
        <source>Find every foul</source>
        <translation>找全禁手點</translation>
    </message>
    <message>
        <source>Task number %1</source>
        <translation>第 %1 類題型</translation>
    </message>
    <message>
        <source>The JSON of this problem set is damaged.</source>
        <translation>這份題集的 JSON 已損壞。</translation>
    </message>
    <message>
        <source>Problem set</source>
        <translation>題集</translation>
    </message>
    <message>
        <source>This is a proof, not a record. Wuzi opens one whose name ends in .wzproof.</source>
        <translation>這是證明檔案，不是棋譜。檔名以 .wzproof 結尾時，五子才會按證明開啟。</translation>
    </message>
    <message>
        <source>Move %1 is out of turn.</source>
        <translation>第 %1 手的顏色不對。</translation>
    </message>
    <message>
        <source>The marks on moves were passed over.</source>
        <translation>著法上的標記已略過。</translation>
    </message>
    <message>
        <source>C5 competition record</source>
        <translation>C5 計算機博弈大賽棋譜</translation>
    </message>
    <message>
        <source>A result that could not be read was kept as a comment, and is not counted.</source>
        <translation>有一局的結果無法辨識，已保留為註解，不計入勝負。</translation>
    </message>
    <message>
        <source>The game has no ending.</source>
        <translation>這局棋譜沒有結尾。</translation>
    </message>
    <message>
        <source>A move is on a point that already has a stone.</source>
        <translation>有一手棋下在已有棋子的點上。</translation>
    </message>
    <message>
        <source>A move is on a point that already has a stone in game %1.</source>
        <translation>第 %1 局中，有一手棋下在已有棋子的點上。</translation>
    </message>
    <message>
        <source>Part of the file is filled with zeros, so games may be missing.</source>
        <translation>檔案有一部分全是零位元組，可能缺少對局。</translation>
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
        <translation>第 %1 手起已是必勝，好棋！</translation>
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
        <translation>第 %1 手擋錯了方向</translation>
    </message>
    <message>
        <source>Move %1 allows %2</source>
        <translation>第 %1 手讓對方可以做出%2</translation>
    </message>
    <message>
        <source>Move %1 misses a win with %2</source>
        <translation>第 %1 手錯過了靠%2取勝的機會</translation>
    </message>
    <message>
        <source>Move %1 misses %2</source>
        <translation>第 %1 手錯過了%2</translation>
    </message>
    <message>
        <source>Move %1 wastes %2</source>
        <translation>第 %1 手浪費了%2</translation>
    </message>
    <message>
        <source>Move %1 gives up the initiative</source>
        <translation>第 %1 手丟了先手</translation>
    </message>
    <message>
        <source>Move %1 leaves %2 free</source>
        <translation>第 %1 手放過了對方的%2</translation>
    </message>
    <message>
        <source>Move %1 loses ground</source>
        <translation>第 %1 手虧了</translation>
    </message>
    <message>
        <source>%1 could win %2.</source>
        <translation>%1本有殺：%2。</translation>
    </message>
    <message>
        <source>%1’s chances fall from %2 to %3.</source>
        <translation>%1的勝率從 %2 降到 %3。</translation>
    </message>
    <message>
        <source>This blocks the three on the wrong side.</source>
        <translation>這個活三擋錯了方向。</translation>
    </message>
    <message>
        <source>That forces Black onto a forbidden point, %1.</source>
        <translation>黑棋會在 %1 被抓禁。</translation>
    </message>
    <message>
        <source>That is a quiet threat: it prepares a win by fours.</source>
        <translation>這是做殺：下一步就能連續衝四取勝。</translation>
    </message>
    <message>
        <source>The attack leads to %1 at %2.</source>
        <translation>這路進攻會在 %2 形成%1。</translation>
    </message>
    <message>
        <source>This leaves %1 unanswered.</source>
        <translation>漏防了%1。</translation>
    </message>
    <message>
        <source>%1 can now make %2 at %3.</source>
        <translation>%1現在可以在 %3 形成%2。</translation>
    </message>
    <message>
        <source>%1 can now force a win in %2 moves, starting at %3.</source>
        <translation>%1由此有殺：從 %3 入手，%2 步內取勝。</translation>
    </message>
    <message>
        <source>This uses up %1 too soon: %2 blocks it, and the threat is gone.</source>
        <translation>%1用得太早：%2一擋，威脅就沒了。</translation>
    </message>
    <message>
        <source>%1 can now take over the attack, with %2 at %3.</source>
        <translation>%1可以在 %3 形成%2，搶走先手。</translation>
    </message>
    <message>
        <source>%1 keeps %2, with room to grow.</source>
        <translation>%1的%2還有發展的空間。</translation>
    </message>
    <message>
        <source>The game was already lost, but %1 held out much longer.</source>
        <translation>雖然已無解，但 %1 要頑強得多。</translation>
    </message>
    <message>
        <source>%1 was better: it makes %2.</source>
        <translation>下 %1 更好，能形成%2。</translation>
    </message>
    <message>
        <source>It was better to take %1 first.</source>
        <translation>應該先佔 %1。</translation>
    </message>
    <message>
        <source>%1 was better.</source>
        <translation>下 %1 更好。</translation>
    </message>
    <message>
        <source>That even wins by force, though it takes %1 moves.</source>
        <translation>這樣下甚至是必勝的，%1 手勝。</translation>
    </message>
    <message>
        <source>From there %1 can force a win, though it takes %2 moves.</source>
        <translation>此後%1有必勝的下法，%2 手勝。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>You could have won %1.</source>
        <translation>你本來能贏：%1。</translation>
    </message>
    <message>
        <source>Your chances fall from %1 to %2.</source>
        <translation>你的勝率從 %1 降到了 %2。</translation>
    </message>
    <message>
        <source>This gives %1 the better shape.</source>
        <translation>這樣%1的棋形更好。</translation>
    </message>
    <message>
        <source>The game was already lost, but it is worth trying a block, such as %1.</source>
        <translation>這時已經防不住了，不過還是值得擋一下，比如 %1。</translation>
    </message>
    <message>
        <source>Move %1 · An error in the steps beside it</source>
        <translation>第 %1 手 · 這一手前後的交換或打點有誤</translation>
    </message>
</context>
<context>
    <name>wuzi::RecentWork</name>
    <message>
        <source>%1 (unsaved edits)</source>
        <translation>%1（有未儲存的修改）</translation>
    </message>
    <message>
        <source>%1 (unsaved edits, %2)</source>
        <translation>%1（有未儲存的修改，%2）</translation>
    </message>
</context>
<context>
    <name>wuzi::RecordEdit</name>
    <message>
        <source>making the main line</source>
        <translation>設為主線</translation>
    </message>
    <message>
        <source>deleting a branch</source>
        <translation>刪除分支</translation>
    </message>
    <message>
        <source>rotating or mirroring</source>
        <translation>旋轉或翻轉</translation>
    </message>
    <message>
        <source>marking a point</source>
        <translation>做標記</translation>
    </message>
    <message>
        <source>labelling a point</source>
        <translation>文字標註</translation>
    </message>
    <message>
        <source>setting up</source>
        <translation>擺棋</translation>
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
        <translation>圓形</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>叉號</translation>
    </message>
    <message>
        <source>next move, flagged</source>
        <translation>下一手，重點</translation>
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
        <translation>第五手打點</translation>
    </message>
</context>
<context>
    <name>wuzi::RecordStatus</name>
    <message>
        <source>To move</source>
        <translation>請落子</translation>
    </message>
    <message>
        <source>Rule assumed: %1</source>
        <translation>推定規則：%1</translation>
    </message>
    <message>
        <source>The file states no rule. Confirm this one, or choose another.</source>
        <translation>棋譜沒有寫明規則。請確認這個規則，或另選一個。</translation>
    </message>
    <message>
        <source>stating the rule</source>
        <translation>確定規則</translation>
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
        <translation>殘月</translation>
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
        <translation>遊星</translation>
    </message>
    <message>
        <source>Chōsei</source>
        <translation>長星</translation>
    </message>
    <message>
        <source>Kyōgetsu</source>
        <translation>峽月</translation>
    </message>
    <message>
        <source>Kōsei</source>
        <translation>恆星</translation>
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
        <translation>雲月</translation>
    </message>
    <message>
        <source>Hogetsu</source>
        <translation>浦月</translation>
    </message>
    <message>
        <source>Rangetsu</source>
        <translation>嵐月</translation>
    </message>
    <message>
        <source>Gingetsu</source>
        <translation>銀月</translation>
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
        <translation>正在準備開局庫…</translation>
    </message>
</context>
<context>
    <name>wuzi::RepertoireTool</name>
    <message>
        <source>Check</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>marking a repertoire</source>
        <translation>標記開局庫</translation>
    </message>
    <message>
        <source>This is no longer your repertoire. Your progress in it is kept.</source>
        <translation>已不再是你的開局庫，背譜進度仍會保留。</translation>
    </message>
    <message>
        <source>Save this repertoire as an SGF file, which can hold the mark, and Learn will say when it is due.</source>
        <translation>請把開局庫存為 SGF 檔案，標記才能儲存下來，「學習」頁也會提醒你複習。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存為…</translation>
    </message>
    <message>
        <source>Once the file is saved, Learn will say when this repertoire is due.</source>
        <translation>儲存檔案後，「學習」頁會提醒你複習這個開局庫。</translation>
    </message>
    <message>
        <source>Your repertoire as Black.</source>
        <translation>你執黑的開局庫。</translation>
    </message>
    <message>
        <source>Your repertoire as White.</source>
        <translation>你執白的開局庫。</translation>
    </message>
    <message>
        <source>Your repertoire with either colour.</source>
        <translation>你執黑、執白都用的開局庫。</translation>
    </message>
    <message>
        <source>This position is outside your repertoire.</source>
        <translation>這個局面不在你的開局庫裡。</translation>
    </message>
    <message>
        <source>What the check has found</source>
        <translation>檢查結果</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>開局庫</translation>
    </message>
    <message>
        <source>Checking your repertoire…</source>
        <translation>正在檢查開局庫…</translation>
    </message>
    <message>
        <source>Refuted moves: %1. Gaps: %2. Your games: %3.</source>
        <translation>不成立的著法：%1。缺漏：%2。你的對局：%3。</translation>
    </message>
    <message>
        <source>Stopped before the end. Refuted so far: %1. Gaps: %2. Your games: %3.</source>
        <translation>未檢查完。已發現不成立的著法：%1。缺漏：%2。你的對局：%3。</translation>
    </message>
    <message>
        <source>no games are imported</source>
        <translation>尚未匯入對局</translation>
    </message>
    <message>
        <source>The record has changed since the check. Check it again.</source>
        <translation>棋譜在檢查之後有改動，請重新檢查。</translation>
    </message>
</context>
<context>
    <name>wuzi::RepertoireWording</name>
    <message>
        <source>Nothing here is marked as your repertoire. Go to where it begins, and choose your colour under Study, My repertoire.</source>
        <translation>這裡還沒有標為你的開局庫。請走到開局庫開始的局面，在「研究」選單的「我的開局庫」中選擇執黑或執白。</translation>
    </message>
    <message>
        <source>This repertoire has no move for your side. Add your moves after the marked position, or mark it for the other colour.</source>
        <translation>這個開局庫裡沒有你這一方的著法。請在標記的局面之後補上你的著法，或改標為另一方。</translation>
    </message>
    <message>
        <source>Due today: %L1 · New: %L2</source>
        <translation>今天覆習：%L1 · 未學：%L2</translation>
    </message>
    <message>
        <source>Which colour do you take?</source>
        <translation>你選擇執黑還是執白？</translation>
    </message>
    <message>
        <source>How many fifth moves do you declare?</source>
        <translation>你叫幾打？</translation>
    </message>
    <message>
        <source>Offer your fifth moves: %1 of %2.</source>
        <translation>請給出打點：第 %1 個，共 %2 個。</translation>
    </message>
    <message>
        <source>Which of the offers do you keep?</source>
        <translation>你留哪個打點？</translation>
    </message>
    <message>
        <source>Place %1.</source>
        <translation>請下%1。</translation>
    </message>
    <message>
        <source>no swap</source>
        <translation>不交換</translation>
    </message>
    <message>
        <source>a swap</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>neither colour</source>
        <translation>暫不選擇黑白</translation>
    </message>
    <message>
        <source>Your repertoire has %1.</source>
        <translation>你的開局庫裡是：%1。</translation>
    </message>
    <message>
        <source>No answer to %1. %2 (games: %L3), after %4</source>
        <translation>%4 之後，對 %1. %2 沒有應法（%L3 局）</translation>
    </message>
    <message>
        <source>Your %1 loses</source>
        <translation>你的 %1 必敗</translation>
    </message>
    <message>
        <source>Your %1 leaves you %2</source>
        <translation>你的 %1 之後勝率只有 %2</translation>
    </message>
    <message>
        <source>You left it with %1, in place of %2 · %3</source>
        <translation>你在 %1 脫譜，譜著是 %2 · %3</translation>
    </message>
    <message>
        <source>Your opponent left it with %1 · %2</source>
        <translation>對手在 %1 脫譜 · %2</translation>
    </message>
    <message>
        <source>Followed as far as %1 · %2</source>
        <translation>照譜下到 %1 · %2</translation>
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
        <translation>你看出了一次危險，還擋住了。</translation>
    </message>
    <message>
        <source>You blocked %1 threats.</source>
        <translation>你擋住了 %1 次進攻。</translation>
    </message>
    <message>
        <source>Your partner steps up to level %1.</source>
        <translation>陪練升到了 %1 級。</translation>
    </message>
    <message>
        <source>Your partner eases off to level %1.</source>
        <translation>陪練降到了 %1 級。</translation>
    </message>
    <message>
        <source>Your first win against %1!</source>
        <translation>這是你第一次贏%1！</translation>
    </message>
    <message>
        <source>A new star!</source>
        <translation>又得了一顆星！</translation>
    </message>
    <message>
        <source>Two new stars!</source>
        <translation>又得了兩顆星！</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>不靠幫助</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>執白獲勝</translation>
    </message>
</context>
<context>
    <name>wuzi::ResultStrip</name>
    <message>
        <source>Puzzle %1 of %2. Solved at the first try: %3.</source>
        <translation>第 %1 題，共 %2 題。一次做對：%3。</translation>
    </message>
</context>
<context>
    <name>wuzi::ReviewMode</name>
    <message>
        <source>Reviewing the game…</source>
        <translation>正在復盤…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>復盤</translation>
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
        <translation>復盤已中途停止。</translation>
    </message>
    <message>
        <source>%1 has stopped reviewing. %2</source>
        <translation>%1 已停止復盤。%2</translation>
    </message>
    <message>
        <source>The review was stopped, since you left its game.</source>
        <translation>你離開了那一局，它的復盤已停止。</translation>
    </message>
</context>
<context>
    <name>wuzi::ReviewPanel</name>
    <message>
        <source>Reviewed %1 of %2 moves.</source>
        <translation>已復盤 %1 / %2 手。</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>A variation</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>Not reviewed yet.</source>
        <translation>這一手還沒有復盤。</translation>
    </message>
    <message>
        <source>%1’s win chance is %2.</source>
        <translation>%1勝率 %2。</translation>
    </message>
    <message>
        <source>Win chance by move</source>
        <translation>勝率走勢</translation>
    </message>
    <message>
        <source>Step through the game, or choose a move on the graph.</source>
        <translation>逐手查看，或在曲線上選一手。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>1 mistake</source>
        <translation>失誤 1 次</translation>
    </message>
    <message>
        <source>%1 mistakes</source>
        <translation>失誤 %1 次</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>相關課程：%1</translation>
    </message>
    <message>
        <source>Stop at my opponent’s mistakes too</source>
        <translation>也看對手的失誤</translation>
    </message>
    <message>
        <source>Show what was better</source>
        <translation>看更好的下法</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到對局</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>準確率 %1</translation>
    </message>
</context>
<context>
    <name>wuzi::Routes</name>
    <message>
        <source>This is a what-if line. Your game stays as it was played.</source>
        <translation>這是試下，原來的對局不會改變。</translation>
    </message>
</context>
<context>
    <name>wuzi::RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎麼下</translation>
    </message>
    <message>
        <source>Black begins. Take turns to put one stone on an empty crossing. The first to make an unbroken line of five, across, down or on a diagonal, wins. A full board is a draw.</source>
        <translation>黑棋先行，雙方輪流在空的交叉點上落一子。誰先在橫、豎或斜的方向上連成五子，誰就獲勝。棋盤下滿仍無人獲勝，則為和棋。</translation>
    </message>
    <message>
        <source>Five in a row: Black wins.</source>
        <translation>連成五子：黑棋贏了。</translation>
    </message>
    <message>
        <source>A four: White must block it now.</source>
        <translation>衝四：白棋必須馬上擋住。</translation>
    </message>
    <message>
        <source>An open three: block it, or it becomes a four with two open ends.</source>
        <translation>活三：再不擋，就會變成兩頭都擋不住的活四。</translation>
    </message>
    <message>
        <source>Six in a row: play goes on.</source>
        <translation>連成六子：不算贏，繼續下。</translation>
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
        <translation>長連</translation>
    </message>
    <message>
        <source>A cross marks each forbidden point; try one to see why it is forbidden. A five wins even if the same stone makes a foul. A three counts only if Black could legally make it an open four. White has no fouls, and also wins with six or more.</source>
        <translation>禁手點用叉號標出，試著下在那裡就能看到原因。同一手既成五連又成禁手時，算黑棋贏。只有黑棋能合法地走成活四的三，才算活三。白棋沒有禁手，長連也算贏。</translation>
    </message>
    <message>
        <source>From the fourth move on, a player may pass. Two passes in a row draw the game.</source>
        <translation>從第四手起可以停一手。雙方連續停一手，則為和棋。</translation>
    </message>
    <message>
        <source>Blocked at both ends: play goes on.</source>
        <translation>兩端都被堵住：不算贏，繼續下。</translation>
    </message>
    <message>
        <source>The edge does not block: Black wins.</source>
        <translation>棋盤邊不算堵：黑棋贏了。</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>棋形</translation>
    </message>
    <message>
        <source>Opening rules</source>
        <translation>開局規則</translation>
    </message>
</context>
<context>
    <name>wuzi::SaveActions</name>
    <message>
        <source>Not saved: that branch is no longer on the board.</source>
        <translation>沒有儲存：那個分支已不在棋盤上。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存為(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the record</source>
        <translation>儲存棋譜</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在儲存…</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已儲存為「%1」。</translation>
    </message>
    <message>
        <source>A copy has been saved as “%1”.</source>
        <translation>已把副本儲存為「%1」。</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>沒有儲存。</translation>
    </message>
    <message>
        <source>“%1” has not been written yet. %2</source>
        <translation>「%1」尚未寫入。%2</translation>
    </message>
    <message>
        <source>“%1” could not be saved; any old file is unchanged. %2</source>
        <translation>無法儲存「%1」，原有檔案沒有改動。%2</translation>
    </message>
    <message>
        <source>Save an&amp;yway</source>
        <translation>仍然儲存(&amp;Y)</translation>
    </message>
    <message>
        <source>Saved as “%1”. What it cannot hold is still unsaved.</source>
        <translation>已儲存為「%1」。這種格式存不下的內容仍未儲存。</translation>
    </message>
    <message>
        <source>Saved in My games.</source>
        <translation>已儲存到「我的對局」。</translation>
    </message>
    <message>
        <source>Not saved: that record is no longer on the board.</source>
        <translation>未儲存：那份棋譜已不在棋盤上。</translation>
    </message>
    <message>
        <source>That folder is for My games. Choose another.</source>
        <translation>這個資料夾專門存放「我的對局」，請另選一個。</translation>
    </message>
    <message>
        <source>It is open in a tab. Close that first, or choose another name.</source>
        <translation>它正在某個分頁中開啟。請先關閉那個分頁，或換個檔名。</translation>
    </message>
</context>
<context>
    <name>wuzi::SaveResult</name>
    <message>
        <source>Some moves or text of this file could not be read, and would be lost.</source>
        <translation>這個檔案有部分著法或文字沒能讀出，儲存後就會遺失。</translation>
    </message>
    <message>
        <source>The other games of this file would be lost.</source>
        <translation>儲存後，這個檔案裡的其他對局就會遺失。</translation>
    </message>
    <message>
        <source>A .%1 file cannot hold, and so drops: %2.</source>
        <translation>.%1 檔案存不下這些內容，將會略去：%2。</translation>
    </message>
    <message>
        <source>The name must end in %1.</source>
        <translation>檔名必須以 %1 結尾。</translation>
    </message>
    <message>
        <source>The rest of this file would be lost. Choose another name.</source>
        <translation>這樣會遺失檔案裡的其餘內容。請換一個檔名。</translation>
    </message>
    <message>
        <source>A .%1 file holds one game, so only this one is written.</source>
        <translation>.%1 檔案只能存一局棋，所以只寫入目前這一局。</translation>
    </message>
    <message>
        <source>Another program or tab has changed this file. If you save over it, those changes are lost.</source>
        <translation>其他程式或分頁改動過這個檔案。如果覆蓋儲存，那些改動會遺失。</translation>
    </message>
</context>
<context>
    <name>wuzi::ScoreSheet</name>
    <message>
        <source>The offers need a closing bracket.</source>
        <translation>打點後面缺少右括號。</translation>
    </message>
    <message>
        <source>“%1” is not the number of this move. Write a declared number as =%1.</source>
        <translation>「%1」不是這一手的手數。打點數量請寫成 =%1。</translation>
    </message>
    <message>
        <source>“%1” cannot be read here, after move %2.</source>
        <translation>第 %2 手之後的「%1」無法識別。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 手：%2</translation>
    </message>
    <message>
        <source>%1 does not allow move %2 there.</source>
        <translation>按%1，第 %2 手不能下在那裡。</translation>
    </message>
    <message>
        <source>Choose the opening rule that has the step after move %1.</source>
        <translation>第 %1 手之後有交換或打點，請先選擇相應的開局規則。</translation>
    </message>
    <message>
        <source>%1 does not allow these offers after move %2: with the one that was kept there are too many, two are symmetric, or none are due.</source>
        <translation>按%1，第 %2 手之後不能這樣打點：連同保留的那個數量太多、有同型，或此時不該打點。</translation>
    </message>
    <message>
        <source>%1 has no such swap or number after move %2.</source>
        <translation>按%1，第 %2 手之後不能這樣交換或叫打點數。</translation>
    </message>
    <message>
        <source>A score sheet can have up to %L1 characters.</source>
        <translation>記錄紙最多可寫 %L1 個字元。</translation>
    </message>
</context>
<context>
    <name>wuzi::ScoreSheetDialog</name>
    <message>
        <source>Score sheet</source>
        <translation>記錄紙</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未註明</translation>
    </message>
    <message>
        <source>Openin&amp;g rule:</source>
        <translation>開局規則(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>著法(&amp;M)：</translation>
    </message>
    <message>
        <source>Add as a &amp;variation</source>
        <translation>新增為變化(&amp;V)</translation>
    </message>
    <message>
        <source>Keeps the line as it was, and branches off at the first move, swap or offer that differs</source>
        <translation>保留原來的下法，從第一個不同的著法、交換或打點處分出變化</translation>
    </message>
    <message>
        <source>Throw away what you have typed?</source>
        <translation>要放棄已錄入的內容嗎？</translation>
    </message>
    <message>
        <source>&amp;Go on typing</source>
        <translation>繼續錄入(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Throw it away</source>
        <translation>放棄(&amp;T)</translation>
    </message>
    <message>
        <source>%1 cannot be played under this rule, or on this board.</source>
        <translation>%1不能用於這種規則或這種棋盤。</translation>
    </message>
    <message>
        <source>%1 makes five, but the result says otherwise.</source>
        <translation>%1已成五，與所填的結果不符。</translation>
    </message>
    <message>
        <source>Moves: %1.</source>
        <translation>共 %1 手。</translation>
    </message>
    <message>
        <source>As in: h8 h9 h6 swap i10 =2 (i7 i6) i6 i9! · “=2” declares two, and brackets hold the offers. Black and White are the colours after any swaps. Ctrl+Enter finishes.</source>
        <translation>例如：h8 h9 h6 交換 i10 2打 (i7 i6) i6 i9! · 括號裡是打點。黑方、白方按交換之後填寫。按 Ctrl+Enter 完成。</translation>
    </message>
</context>
<context>
    <name>wuzi::ScoreSheetTool</name>
    <message>
        <source>This line sets up stones after its start, or has a move out of turn, so a score sheet cannot hold it.</source>
        <translation>這個變化中途有擺子，或有一方連下兩手，無法寫成記錄紙。</translation>
    </message>
    <message>
        <source>changing the score sheet</source>
        <translation>修改記錄紙</translation>
    </message>
    <message>
        <source>adding a game</source>
        <translation>新增對局</translation>
    </message>
    <message>
        <source>It is game %L1 of this file, which is not saved yet.</source>
        <translation>已新增為本檔案的第 %L1 局，檔案尚未儲存。</translation>
    </message>
    <message>
        <source>%1 (needs Renju, in Game details)</source>
        <translation>%1（需在對局資訊中選連珠）</translation>
    </message>
    <message>
        <source>stating the opening rule</source>
        <translation>指定開局規則</translation>
    </message>
    <message>
        <source>%1 does not allow the first stones of this line.</source>
        <translation>這個變化的前幾手不符合%1。</translation>
    </message>
    <message>
        <source>%1 has no step left in this position. Go back to one of the first stones that it allows.</source>
        <translation>在這個局面，%1的開局步驟已經結束。請退回到符合規則的前幾手。</translation>
    </message>
    <message>
        <source>Choose the opening rule of this record.</source>
        <translation>請選擇這份棋譜的開局規則。</translation>
    </message>
    <message>
        <source>judging a move</source>
        <translation>標註著法</translation>
    </message>
    <message>
        <source>The move has no mark.</source>
        <translation>已去掉這手棋的標註。</translation>
    </message>
    <message>
        <source>The move is marked “%1”.</source>
        <translation>這手棋已標為「%1」。</translation>
    </message>
    <message>
        <source>Moves that lost their review with this change: %L1. Undo brings it back.</source>
        <translation>此次修改使 %L1 手棋的復盤結果失效。復原即可恢復。</translation>
    </message>
</context>
<context>
    <name>wuzi::ScreenGame</name>
    <message>
        <source>The terminal is too small: the board needs %1 columns and %2 rows.</source>
        <translation>終端機視窗太小：棋盤需要 %1 欄、%2 列。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Arrows and Enter place a stone, or type a point such as h8.</source>
        <translation>用方向鍵和 Enter 鍵落子，或輸入座標（如 h8）。</translation>
    </message>
    <message>
        <source>Ctrl+Z undo, Ctrl+Y redo, F2 hint, Ctrl+N new game, Ctrl+C quit.</source>
        <translation>Ctrl+Z 悔棋，Ctrl+Y 恢復，F2 提示，Ctrl+N 新對局，Ctrl+C 結束。</translation>
    </message>
</context>
<context>
    <name>wuzi::SetUp</name>
    <message>
        <source>Black stones: choose a point to place one, and again to remove it.</source>
        <translation>擺黑子：點空位擺上，再點一次則拿掉。</translation>
    </message>
    <message>
        <source>White stones: choose a point to place one, and again to remove it.</source>
        <translation>擺白子：點空位擺上，再點一次則拿掉。</translation>
    </message>
    <message>
        <source>Choose a stone to remove it.</source>
        <translation>點一顆棋子，把它拿掉。</translation>
    </message>
    <message>
        <source>The game is already over in this position.</source>
        <translation>這個局面已經下完了。</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>擺棋</translation>
    </message>
</context>
<context>
    <name>wuzi::SetUpPanel</name>
    <message>
        <source>&amp;Black stones</source>
        <translation>擺黑子(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;White stones</source>
        <translation>擺白子(&amp;W)</translation>
    </message>
    <message>
        <source>Er&amp;ase</source>
        <translation>拿掉棋子(&amp;A)</translation>
    </message>
    <message>
        <source>Blac&amp;k to move</source>
        <translation>輪到黑棋(&amp;K)</translation>
    </message>
    <message>
        <source>Whi&amp;te to move</source>
        <translation>輪到白棋(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Clear the board</source>
        <translation>清空棋盤(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play from here…</source>
        <translation>從這裡開始對局(&amp;P)…</translation>
    </message>
    <message>
        <source>A&amp;nalyse from here</source>
        <translation>從這裡開始分析(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel, and g&amp;o back</source>
        <translation>取消並返回(&amp;O)</translation>
    </message>
</context>
<context>
    <name>wuzi::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言 / Language</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>對局</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Lines to show</source>
        <translation>顯示幾條變化</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>執行緒數</translation>
    </message>
    <message>
        <source>Table size, in MiB</source>
        <translation>置換表大小（MiB）</translation>
    </message>
    <message>
        <source>Seconds a position, in the tools</source>
        <translation>拆棋時每個局面的秒數</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高階</translation>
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
        <translation>五子連珠</translation>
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
        <translation>連珠抓禁</translation>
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
        <translation>衝四</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>Quiet threat</source>
        <translation>做殺</translation>
    </message>
    <message>
        <source>Two open twos</source>
        <translation>雙活二</translation>
    </message>
    <message>
        <source>Chain of fours</source>
        <translation>連續衝四</translation>
    </message>
    <message>
        <source>Chain of threats</source>
        <translation>連續進攻</translation>
    </message>
    <message>
        <source>Winning the race</source>
        <translation>搶先取勝</translation>
    </message>
    <message>
        <source>Saving your fours</source>
        <translation>保留衝四</translation>
    </message>
    <message>
        <source>Blocking a four</source>
        <translation>擋衝四</translation>
    </message>
    <message>
        <source>Blocking a three</source>
        <translation>擋活三</translation>
    </message>
    <message>
        <source>Blocking a split three</source>
        <translation>擋跳三</translation>
    </message>
    <message>
        <source>Which end to block</source>
        <translation>擋哪一邊</translation>
    </message>
    <message>
        <source>Counter-four</source>
        <translation>反四</translation>
    </message>
    <message>
        <source>Taking the initiative</source>
        <translation>搶先手</translation>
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
        <translation>防連續進攻</translation>
    </message>
    <message>
        <source>Forbidden points</source>
        <translation>禁手點</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>交換</translation>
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
        <translation>做殺棋形</translation>
    </message>
    <message>
        <source>two open twos</source>
        <translation>兩個活二</translation>
    </message>
    <message>
        <source>a chain of fours</source>
        <translation>連續衝四</translation>
    </message>
    <message>
        <source>a chain of threats</source>
        <translation>連續進攻</translation>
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
        <translation>衝四</translation>
    </message>
    <message>
        <source>an open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五連</translation>
    </message>
    <message>
        <source>Only one of the two fours can be blocked.</source>
        <translation>兩個四只能擋住一個。</translation>
    </message>
    <message>
        <source>The four must be blocked, which leaves the three free.</source>
        <translation>衝四必須擋，活三就顧不上了。</translation>
    </message>
    <message>
        <source>Only one of the two threes can be blocked.</source>
        <translation>兩個活三只能擋住一個。</translation>
    </message>
    <message>
        <source>Black may not block it: that point is forbidden.</source>
        <translation>黑棋擋不了：那裡是禁手點。</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1停一手。</translation>
    </message>
    <message>
        <source>%1 blocks %2, and makes %3.</source>
        <translation>%1擋住%2，同時形成%3。</translation>
    </message>
    <message>
        <source>%1 blocks %2.</source>
        <translation>%1擋住%2。</translation>
    </message>
    <message>
        <source>%1 plays %2, but the threat is still there.</source>
        <translation>%1下在 %2，但威脅還在。</translation>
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
        <translation>%1連成五子，贏了！</translation>
    </message>
</context>
<context>
    <name>wuzi::ShapesPage</name>
    <message>
        <source>Twos and threes</source>
        <translation>二與三</translation>
    </message>
    <message>
        <source>Every five grows from these. A shape counts across, down or on a diagonal, and only where there is room for five.</source>
        <translation>五連都是從二和三長出來的。橫、豎、斜都算，但這條線上要有連成五子的空間。</translation>
    </message>
    <message>
        <source>Open two</source>
        <translation>活二</translation>
    </message>
    <message>
        <source>One more stone makes an open three. Collect these early in the game.</source>
        <translation>再下一子就是活三。開局時多做活二。</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>A or B makes an open four. Block it now, unless you have a four to play.</source>
        <translation>再下 A 或 B 就是活四。除非自己能衝四，否則馬上要擋。</translation>
    </message>
    <message>
        <source>Split three</source>
        <translation>跳三</translation>
    </message>
    <message>
        <source>An open three with a gap, at A. Block it in the gap or at either end.</source>
        <translation>中間空著 A 點的活三。擋中間或擋任意一頭都行。</translation>
    </message>
    <message>
        <source>Closed three</source>
        <translation>眠三</translation>
    </message>
    <message>
        <source>It can become a four, but not an open four. It is no threat yet, so save it for an attack.</source>
        <translation>只能衝四，成不了活四。對方不必馬上擋，留著進攻時再用。</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>四</translation>
    </message>
    <message>
        <source>A four is one stone away from five. Block it at once, unless you can make five yourself.</source>
        <translation>四離五連只差一子。除非自己能成五，否則必須馬上擋。</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>衝四</translation>
    </message>
    <message>
        <source>Only A makes five, so White must block there.</source>
        <translation>只有 A 點能成五，白棋必須擋在這裡。</translation>
    </message>
    <message>
        <source>Split four</source>
        <translation>跳衝四</translation>
    </message>
    <message>
        <source>A four with a gap, at A. It is just as urgent, and easier to miss.</source>
        <translation>中間空著 A 點的衝四。同樣緊急，卻更容易看漏。</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>Both A and B make five, and White can block only one.</source>
        <translation>A、B 兩點都能成五，白棋只擋得住一頭。</translation>
    </message>
    <message>
        <source>Two threats at once</source>
        <translation>雙重威脅</translation>
    </message>
    <message>
        <source>This is how most games are won. In Renju, the four-three is the only one of these that Black may play.</source>
        <translation>多數對局都是這樣分出勝負的。按連珠規則，這三種棋形裡黑棋只能下四三。</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Move 1 makes a four and an open three. White blocks the four, and the three becomes an open four.</source>
        <translation>黑 1 同時形成衝四和活三。白棋擋了衝四，活三就變成活四。</translation>
    </message>
    <message>
        <source>Double-three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>Move 1 makes two open threes. Only a four of White’s own can gain time.</source>
        <translation>黑 1 同時形成兩個活三，也叫雙三。白棋只有衝四才能搶到先手。</translation>
    </message>
    <message>
        <source>Double-four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>Move 1 makes two fours, and White can block only one.</source>
        <translation>黑 1 同時形成兩個四，也叫雙四。白棋只擋得住一個。</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>攻與防</translation>
    </message>
    <message>
        <source>While every move of yours needs an answer, you have the initiative. Keep it, and your opponent has no time to attack.</source>
        <translation>每一手都讓對方不得不應，就叫「先手」。保持先手，對方就沒空進攻。</translation>
    </message>
    <message>
        <source>Win by fours (VCF)</source>
        <translation>連續衝四勝（VCF）</translation>
    </message>
    <message>
        <source>Every move is a four. Move 1 prepares the four-three at 3, and 5 is an open four.</source>
        <translation>每一手都是四。黑 1 先衝四，黑 3 成四三，黑 5 成活四。</translation>
    </message>
    <message>
        <source>Win by threats (VCT)</source>
        <translation>追勝（VCT）</translation>
    </message>
    <message>
        <source>Open threes force a reply too. The split three at 1 prepares the double-three at 3.</source>
        <translation>活三也是先手。黑 1 先跳三，黑 3 再成三三。</translation>
    </message>
    <message>
        <source>Quiet threat</source>
        <translation>做殺</translation>
    </message>
    <message>
        <source>Move 1 is neither a four nor an open three, yet it threatens a four-three at A.</source>
        <translation>黑 1 既不是衝四也不是活三，卻準備在 A 點成四三。</translation>
    </message>
    <message>
        <source>Counter-four</source>
        <translation>反四</translation>
    </message>
    <message>
        <source>White blocks at 2 and makes a four. Black must answer at A, so White has time to stop the three.</source>
        <translation>白 2 擋衝四，同時自己成四。黑棋只好擋在 A 點，白棋就來得及防活三。</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>抓禁</translation>
    </message>
    <message>
        <source>In Renju, White wins with a four whose only block is forbidden to Black.</source>
        <translation>連珠規則下，白棋衝四，唯一的擋點正是黑棋的禁手點，白勝。</translation>
    </message>
    <message>
        <source>Split two</source>
        <translation>跳二</translation>
    </message>
    <message>
        <source>An open two with a gap. A stone at A makes an open three.</source>
        <translation>中間空一點的活二。下在 A 點就是活三。</translation>
    </message>
    <message>
        <source>Closed two</source>
        <translation>眠二</translation>
    </message>
    <message>
        <source>It is blocked at one end, so it can only become a closed three.</source>
        <translation>一頭被堵住，再下一子也只是眠三。</translation>
    </message>
</context>
<context>
    <name>wuzi::SheetOutput</name>
    <message>
        <source>“%1” must end in .png, .svg or .pdf.</source>
        <translation>「%1」必須以 .png、.svg 或 .pdf 結尾。</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>棋圖</translation>
    </message>
    <message>
        <source>A sheet of several pages can only be saved as PDF.</source>
        <translation>多頁的內容只能儲存為 PDF。</translation>
    </message>
    <message>
        <source>It was not finished.</source>
        <translation>沒有完成。</translation>
    </message>
</context>
<context>
    <name>wuzi::SheetPreview</name>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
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
        <translation>等和朋友的這局下完才能用。</translation>
    </message>
</context>
<context>
    <name>wuzi::SolverTools</name>
    <message>
        <source>The moves that you tried on the way here were added too.</source>
        <translation>先前試下的幾手也一併存入了。</translation>
    </message>
    <message>
        <source>Looking for a forced win…</source>
        <translation>正在算殺…</translation>
    </message>
    <message>
        <source>Looking for the threat…</source>
        <translation>正在算對方的殺…</translation>
    </message>
    <message>
        <source>Trying every defence…</source>
        <translation>正在逐個試防點…</translation>
    </message>
    <message>
        <source>No forced win for %1 was found in the time. There may still be one.</source>
        <translation>時間到了，還沒算出%1的殺，但也可能有。</translation>
    </message>
    <message>
        <source>%1 has no win by fours.</source>
        <translation>%1沒有連續衝四勝。</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1有殺：%2。</translation>
    </message>
    <message>
        <source>No threat by %1 was found in the time. There may still be one.</source>
        <translation>時間到了，還沒算出%1的威脅，但也可能有。</translation>
    </message>
    <message>
        <source>%1 threatens to win %2.</source>
        <translation>如果不防，%1有殺：%2。</translation>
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
        <translation>%1 還沒算清</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>算殺</translation>
    </message>
    <message>
        <source>There is no defence.</source>
        <translation>已無解。</translation>
    </message>
    <message>
        <source>Proving the position…</source>
        <translation>正在產生地毯譜…</translation>
    </message>
    <message>
        <source>No forced win was found for either side.</source>
        <translation>沒有算出任何一方的必勝。</translation>
    </message>
    <message>
        <source>%1 has no win, and is lost by force.</source>
        <translation>%1沒有勝法，而且已經必敗。</translation>
    </message>
    <message>
        <source>%1: no quick loss</source>
        <translation>%1：不會速敗</translation>
    </message>
    <message>
        <source>After %1, the full search finds no loss.</source>
        <translation>下 %1 之後，全面搜尋沒有發現必敗。</translation>
    </message>
    <message>
        <source>After %1 there is no quick loss, but the game may be lost all the same.</source>
        <translation>下 %1 不會速敗，但仍可能是必敗。</translation>
    </message>
    <message>
        <source>What follows %1 is not settled.</source>
        <translation>%1 之後的變化還沒算清。</translation>
    </message>
    <message>
        <source>Every move loses but a four at %1, which leaves the threat standing.</source>
        <translation>除了在 %1 衝四，其餘都是必敗；衝四之後威脅仍在。</translation>
    </message>
    <message>
        <source>Add the &amp;proof to the record</source>
        <translation>把地毯譜加入棋譜(&amp;P)</translation>
    </message>
    <message>
        <source>Its whole proof was stopped, or has more than %L1 moves.</source>
        <translation>地毯譜已停止生成，或超過了 %L1 手。</translation>
    </message>
    <message>
        <source>Moves in its whole proof: %L1.</source>
        <translation>地毯譜共 %L1 手。</translation>
    </message>
    <message>
        <source>The proof is in the record: any reply that it leaves out loses to fours.</source>
        <translation>地毯譜已加入棋譜：沒有列出的應手都會被連續衝四取勝。</translation>
    </message>
    <message>
        <source>Writing out the proof…</source>
        <translation>正在生成地毯譜…</translation>
    </message>
    <message>
        <source>%1 wins %2. No win is shorter.</source>
        <translation>%1有殺：%2。沒有更短的勝法。</translation>
    </message>
    <message>
        <source>adding a proof</source>
        <translation>新增證明</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 loses within %2</source>
        <translation>%1：%2 步內負</translation>
    </message>
    <message>
        <source>%1 threatens no win with fours and threes. A quieter one is not ruled out.</source>
        <translation>%1暫時沒有靠衝四、活三連攻的殺，但不排除做棋取勝。</translation>
    </message>
    <message>
        <source>That proof goes another way, and takes up to %1.</source>
        <translation>這份證明走的是另一條路，最多需要 %1 步。</translation>
    </message>
</context>
<context>
    <name>wuzi::SourcesDialog</name>
    <message>
        <source>Sources of findings</source>
        <translation>分析結果的來源</translation>
    </message>
    <message>
        <source>findings: %L1</source>
        <translation>%L1 條分析結果</translation>
    </message>
    <message>
        <source>of which proofs: %L1</source>
        <translation>其中 %L1 條是證明</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Nothing has been analysed or imported yet.</source>
        <translation>還沒有分析過局面，也沒有匯入過資料庫。</translation>
    </message>
    <message>
        <source>Each engine and each imported database has a column of its own in Analyse.</source>
        <translation>在「分析」裡，每個引擎和每個匯入的資料庫各佔一列。</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>wuzi::StarRow</name>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 顆星，共 3 顆</translation>
    </message>
</context>
<context>
    <name>wuzi::StepWording</name>
    <message>
        <source>The record does not follow its opening rule here, so this stone is not judged.</source>
        <translation>棋譜在這裡不符合所註明的開局規則，所以不評判這手棋。</translation>
    </message>
    <message>
        <source>This stone is not judged until the record names its opening rule, or says that the opening was free.</source>
        <translation>棋譜註明開局規則（或註明是自由開局）之後，才會評判這手棋。</translation>
    </message>
    <message>
        <source>This step of the opening has not been reviewed yet.</source>
        <translation>開局的這一步還沒有復盤。</translation>
    </message>
    <message>
        <source>The record lacks the offers or the choices before this stone, so it is not judged.</source>
        <translation>棋譜沒有記下這手棋之前的打點或交換，所以不作評判。</translation>
    </message>
    <message>
        <source>%1: %2 is worth %3 under the opening rule.</source>
        <comment>a player, what they did, and their chance</comment>
        <translation>%1：%2，按開局規則勝率為 %3。</translation>
    </message>
    <message>
        <source>Black’s chances with the fifth moves offered: %1.</source>
        <translation>各打點的黑棋勝率：%1。</translation>
    </message>
    <message>
        <source>Black’s best fifth moves: %1.</source>
        <translation>黑方最好的打點：%1。</translation>
    </message>
    <message>
        <source>Better was %1, at %2.</source>
        <translation>不如%1，勝率 %2。</translation>
    </message>
    <message>
        <source>That is an inaccuracy.</source>
        <translation>這是緩手。</translation>
    </message>
    <message>
        <source>That is a mistake.</source>
        <translation>這是失誤。</translation>
    </message>
    <message>
        <source>That is a blunder.</source>
        <translation>這是惡手。</translation>
    </message>
    <message>
        <source>The player who ended with Black</source>
        <translation>最終執黑的一方</translation>
    </message>
    <message>
        <source>The player who ended with White</source>
        <translation>最終執白的一方</translation>
    </message>
    <message>
        <source>taking Black</source>
        <translation>選擇執黑</translation>
    </message>
    <message>
        <source>taking White</source>
        <translation>選擇執白</translation>
    </message>
    <message>
        <source>choosing to offer ten</source>
        <translation>選擇十打</translation>
    </message>
    <message>
        <source>adding two stones</source>
        <translation>再擺兩子</translation>
    </message>
    <message>
        <source>declaring %1</source>
        <translation>叫 %1 打</translation>
    </message>
    <message>
        <source>offering %1</source>
        <translation>打點 %1</translation>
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
        <translation>按開局規則，這一子不單獨評判。</translation>
    </message>
</context>
<context>
    <name>wuzi::StudyCommands</name>
    <message>
        <source>You are going through it together.</source>
        <translation>你們正在一起擺棋。</translation>
    </message>
    <message>
        <source>You are no longer going through it together.</source>
        <translation>擺棋結束了。</translation>
    </message>
    <message>
        <source>Commands: a point, mark POINT, back, next, first, last, say TEXT, stop, quit.</source>
        <translation>指令：座標、標記 mark（後接座標）、上一手 back、下一手 next、開頭 first、最後 last、說 say（後接要說的話）、停止 stop、結束 quit。</translation>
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
        <translation>標記：%1。</translation>
    </message>
    <message>
        <source>You can go through a game together once it is over, while your friend is connected.</source>
        <translation>對局結束後，趁朋友還連著，就可以一起擺棋。</translation>
    </message>
    <message>
        <source>Name a point of the board, as in: mark h8</source>
        <translation>請寫出棋盤上的一個點，例如：標記 h8</translation>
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
        <translation>%1 %2 的衝四</translation>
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
        <translation>從 %2 起連續衝四，%1 步勝</translation>
    </message>
    <message>
        <source>by threats in %1, starting at %2</source>
        <translation>從 %2 起連攻，%1 步勝</translation>
    </message>
    <message>
        <source>by force in %1, starting at %2</source>
        <translation>從 %2 入手，%1 步內取勝</translation>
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
        <translation>緩手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>惡手</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>漏殺</translation>
    </message>
    <message>
        <source>This still wins, but %1 was quicker.</source>
        <translation>仍是必勝，不過 %1 更快。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Accuracy: Black %1, White %2.</source>
        <translation>準確率：黑棋 %1，白棋 %2。</translation>
    </message>
    <message>
        <source>The game turned at move %1.</source>
        <translation>第 %1 手是轉折點。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The review ends before move %1: %2</source>
        <translation>復盤只到第 %1 手之前：%2</translation>
    </message>
    <message>
        <source>There was no defence left.</source>
        <translation>此時已無解。</translation>
    </message>
    <message>
        <source>Opening stone</source>
        <translation>開局擺子</translation>
    </message>
    <message>
        <source>The game was as good as lost already.</source>
        <translation>此前已是敗勢。</translation>
    </message>
    <message>
        <source>This keeps a clear lead, but %1 was a forced win.</source>
        <translation>仍然明顯佔優，但下 %1 是必勝。</translation>
    </message>
    <message>
        <source>The biggest slip was move %1</source>
        <translation>最大的失誤在第 %1 手</translation>
    </message>
    <message>
        <source>An even game, with no mistakes</source>
        <translation>勢均力敵，沒有失誤</translation>
    </message>
    <message>
        <source>%1 fell behind little by little</source>
        <translation>%1是一點點落後的</translation>
    </message>
    <message>
        <source>The game turned at move %1</source>
        <translation>轉折點在第 %1 手</translation>
    </message>
    <message>
        <source>%1 lost at move %2</source>
        <translation>%1輸在第 %2 手</translation>
    </message>
    <message>
        <source>You lost at move %1</source>
        <translation>你輸在第 %1 手</translation>
    </message>
    <message>
        <source>Move %1 gave you the game</source>
        <translation>對手的第 %1 手讓你贏下了這局</translation>
    </message>
    <message>
        <source>Estimates by %1, proofs by Wuzi.</source>
        <translation>評分來自 %1，必勝由內建求解器證明。</translation>
    </message>
    <message>
        <source>You stood better when the game ended</source>
        <translation>對局結束時，其實是你佔優</translation>
    </message>
    <message>
        <source>%1 stood better when the game ended</source>
        <translation>對局結束時，其實是%1佔優</translation>
    </message>
    <message>
        <source>%1 is behind, with no clear mistake</source>
        <translation>%1暫時落後，但沒有明顯的失誤</translation>
    </message>
    <message>
        <source>Estimates by %1; proofs and the opening by Wuzi.</source>
        <translation>勝率由 %1 估算；證明和開局部分由五子完成。</translation>
    </message>
    <message>
        <source>The chances fall here, but a longer search did not confirm a mistake.</source>
        <translation>勝率在這裡下降了，但更深入的計算沒能確認這是失誤。</translation>
    </message>
    <message>
        <source>%1 wins within %2</source>
        <translation>%1 %2 步內勝</translation>
    </message>
</context>
<context>
    <name>wuzi::TabStrip</name>
    <message>
        <source>“%1” stays open, because its edits cannot be backed up. Save or discard them first.</source>
        <translation>「%1」的修改無法暫存，所以沒有關閉。請先儲存或捨棄修改。</translation>
    </message>
    <message>
        <source>Browse: new moves are only tried.</source>
        <translation>瀏覽模式：新著法只是試下。</translation>
    </message>
    <message>
        <source>Record: new moves are added.</source>
        <translation>錄譜模式：新著法會記入棋譜。</translation>
    </message>
    <message>
        <source>Open records</source>
        <translation>已開啟的棋譜</translation>
    </message>
    <message>
        <source>Record</source>
        <comment>a switch: new moves are added</comment>
        <translation>錄譜</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>瀏覽</translation>
    </message>
</context>
<context>
    <name>wuzi::Table</name>
    <message>
        <source>It made an illegal move: %1</source>
        <translation>引擎的著法不合規則：%1</translation>
    </message>
</context>
<context>
    <name>wuzi::Tabs</name>
    <message>
        <source>This game is open in another window, so this is a copy of it.</source>
        <translation>這局棋已在另一個視窗中開啟，這裡顯示的是副本。</translation>
    </message>
    <message>
        <source>Another window has unsaved edits to this file, which are not shown here.</source>
        <translation>另一個視窗對這個檔案有未儲存的修改，這裡看不到。</translation>
    </message>
    <message>
        <source>It no longer exists, or it is open in another window.</source>
        <translation>它已不存在，或正在另一個視窗中開啟。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, so it has been read again.</source>
        <translation>其他程式改動過「%1」，已重新讀取。</translation>
    </message>
    <message>
        <source>Another program has changed the file. This tab is used as it was, and you can save it to keep its moves.</source>
        <translation>其他程式變更了該檔案。此分頁仍照原樣使用，你可以儲存它以保留其中的著法。</translation>
    </message>
    <message>
        <source>It has been cut short.</source>
        <translation>檔案被截斷了。</translation>
    </message>
</context>
<context>
    <name>wuzi::TermsPicker</name>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休閒</translation>
    </message>
    <message>
        <source>With fouls</source>
        <translation>有禁手</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>比賽規則</translation>
    </message>
    <message>
        <source>Gomoku club</source>
        <translation>五子棋比賽</translation>
    </message>
    <message>
        <source>Renju club</source>
        <translation>連珠比賽</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不計時</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>用時</translation>
    </message>
    <message>
        <source>Custom rules: %1</source>
        <translation>自訂規則：%1</translation>
    </message>
    <message>
        <source>Custom clock: %1</source>
        <translation>自訂用時：%1</translation>
    </message>
</context>
<context>
    <name>wuzi::TextFinder</name>
    <message>
        <source>Find</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>Words in a comment or a label</source>
        <translation>註解或標註裡的文字</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>第 %L1 局</translation>
    </message>
    <message>
        <source>Found: %L1. Enter goes to each in turn.</source>
        <translation>找到 %L1 處。按 Enter 逐個檢視。</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>沒有找到。</translation>
    </message>
    <message>
        <source>These are the first %L1. Enter goes to each in turn.</source>
        <translation>只列出前 %L1 處。按 Enter 逐個檢視。</translation>
    </message>
</context>
<context>
    <name>wuzi::ThreatOverlay</name>
    <message>
        <source>Threes and fours are no longer marked.</source>
        <translation>不再標出活三和衝四。</translation>
    </message>
    <message>
        <source>%1 makes five here</source>
        <translation>%1下在這裡成五</translation>
    </message>
    <message>
        <source>%1 makes an open four here</source>
        <translation>%1下在這裡成活四</translation>
    </message>
    <message>
        <source>Open threes and fours are now marked.</source>
        <translation>已標出活三和衝四。</translation>
    </message>
    <message>
        <source>Watch out! %1 has %2.</source>
        <translation>小心！%1有%2。</translation>
    </message>
    <message>
        <source>You both have an open three, and you go first. Make an open four!</source>
        <translation>雙方都有活三，可是輪到你先下。快做活四！</translation>
    </message>
    <message>
        <source>You can make five!</source>
        <translation>你可以連成五子啦！</translation>
    </message>
</context>
<context>
    <name>wuzi::TogetherMode</name>
    <message>
        <source>Invite a friend &amp;to this position…</source>
        <translation>邀請朋友來看這個局面(&amp;T)…</translation>
    </message>
    <message>
        <source>%1 has stopped. What you tried and marked is kept in Games.</source>
        <translation>%1結束了擺棋。擺過的變化和標記都儲存在「棋譜」裡。</translation>
    </message>
    <message>
        <source>%1 wants to show you something.</source>
        <translation>%1想擺棋給你看。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>%1 does not see this tab.</source>
        <translation>%1看不到這個分頁。</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>回去一起看</translation>
    </message>
    <message>
        <source>You share this board with %1.</source>
        <translation>你和%1共用這個棋盤。</translation>
    </message>
    <message>
        <source>Loo&amp;k</source>
        <translation>去看看(&amp;K)</translation>
    </message>
    <message>
        <source>On a shared board, every move is kept.</source>
        <translation>共用棋盤時，每一手都會保留。</translation>
    </message>
</context>
<context>
    <name>wuzi::Tool</name>
    <message>
        <source>%1. Forbidden: %2</source>
        <translation>%1。禁手點：%2</translation>
    </message>
    <message>
        <source>Says who has won a position, and which points are forbidden.</source>
        <translation>判定局面的勝負，並列出禁手點。</translation>
    </message>
    <message>
        <source>The result and the forbidden points of a position</source>
        <translation>判定局面的勝負和禁手點</translation>
    </message>
    <message>
        <source>Gomoku and Renju in the terminal. Each command has its own --help.</source>
        <translation>終端機裡的五子棋與連珠。每條指令都有各自的 --help。</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>One of the commands above.</source>
        <translation>上面列出的指令之一。</translation>
    </message>
    <message>
        <source>The first argument must be a command: %1.</source>
        <translation>第一個參數必須是指令：%1。</translation>
    </message>
    <message>
        <source>Print one JSON object per line.</source>
        <translation>每行輸出一個 JSON 物件。</translation>
    </message>
    <message>
        <source>POSITION</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Moves such as h8i9j9. Without it, each line of standard input is a position.</source>
        <translation>著法序列，如 h8i9j9。省略時，標準輸入的每一行是一個局面。</translation>
    </message>
    <message>
        <source>Line %1: </source>
        <translation>第 %1 行：</translation>
    </message>
    <message>
        <source>IN</source>
        <translation>輸入檔案</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>輸出檔案</translation>
    </message>
    <message>
        <source>A .%1 file cannot hold, and so drops: %2.</source>
        <translation>.%1 檔案存不下這些內容，將會略去：%2。</translation>
    </message>
    <message>
        <source>%1 was not written: %2</source>
        <translation>沒有寫入 %1：%2</translation>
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
        <translation>手數：%L1</translation>
    </message>
    <message>
        <source>Lists the games in a record file.</source>
        <translation>列出棋譜檔案裡的對局。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>The games in a record file</source>
        <translation>列出棋譜檔案裡的對局</translation>
    </message>
    <message>
        <source>A record file in another format</source>
        <translation>轉換棋譜檔案的格式</translation>
    </message>
    <message>
        <source>Play a game in the terminal</source>
        <translation>在終端機裡下棋</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Some text is not valid %1. Name another encoding with --encoding.</source>
        <translation>有些文字不是有效的 %1 編碼。請用 --encoding 指定其他編碼。</translation>
    </message>
    <message>
        <source>The file does not state its board size. Give it with --size.</source>
        <translation>檔案沒有標明棋盤路數。請用 --size 指定。</translation>
    </message>
    <message>
        <source>Measures the engine&apos;s speed on a fixed set of positions, with one thread.</source>
        <translation>用單執行緒在一組固定局面上測量引擎速度。</translation>
    </message>
    <message>
        <source>How deep to search each position (default %1).</source>
        <translation>每個局面的搜尋深度（預設 %1）。</translation>
    </message>
    <message>
        <source>Nodes: %1
Nodes per second: %2
Signature: %3</source>
        <translation>節點數：%1
每秒節點數：%2
檢查碼：%3</translation>
    </message>
    <message>
        <source>A proven win or loss, with its line</source>
        <translation>算出必勝或必敗及其變化</translation>
    </message>
    <message>
        <source>The speed of the engine</source>
        <translation>引擎的速度</translation>
    </message>
    <message>
        <source>No forced win was found for either side.</source>
        <translation>沒有算出任何一方的必勝。</translation>
    </message>
    <message>
        <source>%1 has no win by fours.</source>
        <translation>%1沒有連續衝四勝。</translation>
    </message>
    <message>
        <source>No win by fours was found in the time allowed.</source>
        <translation>在限定時間內沒有算出連續衝四勝。</translation>
    </message>
    <message>
        <source>Looks for a proven win or loss for the side to move.</source>
        <translation>為輪到的一方計算必勝或必敗。</translation>
    </message>
    <message>
        <source>Look only for a win by continuous fours.</source>
        <translation>只計算連續衝四勝。</translation>
    </message>
    <message>
        <source>The most time for each position (default 10).</source>
        <translation>每個局面最多用時（預設 10）。</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>秒數</translation>
    </message>
    <message>
        <source>A verdict on each move of a game</source>
        <translation>逐手點評一盤棋</translation>
    </message>
    <message>
        <source>Judges each move of a game&apos;s main line, and explains the mistakes.</source>
        <translation>逐手點評棋譜的主線，並解釋失誤。</translation>
    </message>
    <message>
        <source>This is the first of %L1 games; --game picks another.</source>
        <translation>這是 %L1 局中的第一局，可用 --game 選擇其他對局。</translation>
    </message>
    <message>
        <source>The game has no moves to review.</source>
        <translation>這局棋沒有可復盤的著法。</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds above 0, such as 2.5.</source>
        <translation>--%1 需要一個大於 0 的秒數，例如 2.5。</translation>
    </message>
    <message>
        <source>Games between engines, and their Elo</source>
        <translation>引擎對戰並計算 Elo</translation>
    </message>
    <message>
        <source>--engine takes a program, or computer:LEVEL with a level from 1 to 8.</source>
        <translation>--engine 需要一個程式，或 computer:難度（1 到 8）。</translation>
    </message>
    <message>
        <source>%1: opening %2 cannot be played on with this rule and board.</source>
        <translation>%1：第 %2 個開局在這種規則和棋盤下無法繼續。</translation>
    </message>
    <message>
        <source>--sprt takes two rising Elo differences, such as 0,10, and two engines.</source>
        <translation>--sprt 需要從小到大的兩個 Elo 差（如 0,10），並且只能有兩個引擎。</translation>
    </message>
    <message>
        <source>Give --engine from 2 to %1 times.</source>
        <translation>--engine 需要給出 2 到 %1 次。</translation>
    </message>
    <message>
        <source>The SPRT is not decided (LLR %1).</source>
        <translation>SPRT 尚無結論（LLR %1）。</translation>
    </message>
    <message>
        <source>The SPRT accepts %2 (LLR %1).</source>
        <translation>SPRT 接受 %2（LLR %1）。</translation>
    </message>
    <message>
        <source>Going on after the games already in the file: %1.</source>
        <translation>檔案裡已有 %1 局，從這裡繼續。</translation>
    </message>
    <message>
        <source>Plays a match of two engines, or a round robin of more.</source>
        <translation>讓兩個引擎對戰，或讓多個引擎打循環賽。</translation>
    </message>
    <message>
        <source>A Gomocup engine&apos;s file, or computer:LEVEL. Give it once for each.</source>
        <translation>Gomocup 引擎的檔案，或 computer:難度。每個引擎給出一次。</translation>
    </message>
    <message>
        <source>ENGINE</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>How late a move may be (default: the time for a move, from 0.2 to 1).</source>
        <translation>每一手可以逾時多久（預設等於每手用時，但在 0.2 到 1 之間）。</translation>
    </message>
    <message>
        <source>How long an engine may take to get ready (default 10).</source>
        <translation>引擎啟動最多可用多久（預設 10）。</translation>
    </message>
    <message>
        <source>A file of openings, each played with both colours (default: balanced ones).</source>
        <translation>開局檔案，每個開局雙方各執黑一次（預設使用隨機平衡開局）。</translation>
    </message>
    <message>
        <source>Where each game is written as it ends. A match that is there already goes on.</source>
        <translation>每局結束即寫入這個檔案；檔案裡已有這場對戰時接著下。</translation>
    </message>
    <message>
        <source>Games to play at once (default 1).</source>
        <translation>同時進行的局數（預設 1）。</translation>
    </message>
    <message>
        <source>Stop once the first engine is shown to be nearer one of these Elo differences than the other.</source>
        <translation>一旦能判定第一個引擎更接近其中哪個 Elo 差就停止。</translation>
    </message>
    <message>
        <source>%1 is missing, or is not a program that can be run.</source>
        <translation>%1 不存在，或者不是可以執行的程式。</translation>
    </message>
    <message>
        <source>Games for each pairing (default 2, or as many as --sprt needs).</source>
        <translation>每組對手下多少局（預設 2 局；使用 --sprt 時下到得出結論為止）。</translation>
    </message>
    <message>
        <source>A file ending in %1.</source>
        <translation>%1 檔案。</translation>
    </message>
    <message>
        <source>“%1” must end in %2.</source>
        <translation>「%1」必須以 %2 結尾。</translation>
    </message>
    <message>
        <source>Give either --time or --deep.</source>
        <translation>--time 和 --deep 只能選一個。</translation>
    </message>
    <message>
        <source>Search ten times as long.</source>
        <translation>把搜尋量加到十倍。</translation>
    </message>
    <message>
        <source>Search each move for this time. The review may then differ from run to run.</source>
        <translation>每手按這個時間搜尋。這樣每次復盤的結果可能不同。</translation>
    </message>
    <message>
        <source>--proof needs one position, on the command line.</source>
        <translation>--proof 需要在命令列給出一個局面。</translation>
    </message>
    <message>
        <source>There is nothing to prove, so no proof is written.</source>
        <translation>沒有可證明的勝負，未寫入地毯譜。</translation>
    </message>
    <message>
        <source>Its earlier games know the engines by file name alone. They count correctly only if these are the same programs, in the same order.</source>
        <translation>檔案中較早的對局只按檔名區分引擎。只有程式和順序都與當時相同，比分才正確。</translation>
    </message>
    <message>
        <source>The last game in %1 was cut off, and is played again.</source>
        <translation>%1 的最後一局不完整，將重下這一局。</translation>
    </message>
    <message>
        <source>--%1 takes points that may be played, such as h9,i9.</source>
        <translation>--%1 後面應是可以落子的點，如 h9,i9。</translation>
    </message>
    <message>
        <source>--tree takes neither a position nor --balance.</source>
        <translation>--tree 不能和局面或 --balance 同用。</translation>
    </message>
    <message>
        <source>Finds the best distinct moves of a position, and keeps them in the database.</source>
        <translation>算出局面中最好的幾個選點（對稱的只算一個），並存入資料庫。</translation>
    </message>
    <message>
        <source>How many moves, up to 20 (default 3).</source>
        <translation>算幾個選點，最多 20 個（預設 3）。</translation>
    </message>
    <message>
        <source>The time for each position (default 5).</source>
        <translation>每個局面的用時（預設 5）。</translation>
    </message>
    <message>
        <source>How many threads to search on.</source>
        <translation>用幾個執行緒計算。</translation>
    </message>
    <message>
        <source>The engine&apos;s memory, in MiB (default 128).</source>
        <translation>引擎可用的記憶體，單位 MiB（預設 128）。</translation>
    </message>
    <message>
        <source>A Gomocup engine to use in place of Wuzi&apos;s.</source>
        <translation>改用這個 Gomocup 引擎。</translation>
    </message>
    <message>
        <source>Search only these moves.</source>
        <translation>只算這些點。</translation>
    </message>
    <message>
        <source>POINTS</source>
        <translation>點位</translation>
    </message>
    <message>
        <source>Leave these moves out.</source>
        <translation>不算這些點。</translation>
    </message>
    <message>
        <source>Find the 1 or 2 moves that leave the game most level.</source>
        <translation>找出使局面最均衡的 1 手或 2 手棋。</translation>
    </message>
    <message>
        <source>Analyse every position of a record, leaves first. Run it again to go on.</source>
        <translation>從各分支末端起，分析棋譜中的每個局面。再次執行即可接著算。</translation>
    </message>
    <message>
        <source>Moves such as h8i9j9. Without it, the empty board.</source>
        <translation>著法，如 h8i9j9。不寫則為空棋盤。</translation>
    </message>
    <message>
        <source>The database to use, in place of the one in your data folder.</source>
        <translation>改用這個資料庫，不用資料夾裡預設的那個。</translation>
    </message>
    <message>
        <source>--colour takes black or white, and needs --player.</source>
        <translation>--colour 後面應是 black 或 white，並須和 --player 同用。</translation>
    </message>
    <message>
        <source>--years takes a year or a range, such as 2024, 2015-2020 or 2015-.</source>
        <translation>--years 後面應是年份或範圍，如 2024、2015-2020 或 2015-。</translation>
    </message>
    <message>
        <source>Shows what the database knows of each next move: findings, games and their results.</source>
        <translation>列出資料庫中每個下一手的分析結果、對局數和勝負。</translation>
    </message>
    <message>
        <source>Only this player&apos;s games. Give the whole name.</source>
        <translation>只看這位棋手的對局，須寫全名。</translation>
    </message>
    <message>
        <source>With --player: only those played as black, or as white.</source>
        <translation>和 --player 同用：只看執黑（black）或執白（white）的對局。</translation>
    </message>
    <message>
        <source>COLOUR</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Only the games of these years, such as 2015-2020.</source>
        <translation>只看這些年份的對局，如 2015-2020。</translation>
    </message>
    <message>
        <source>YEARS</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Only the games of this collection.</source>
        <translation>只看這個棋譜集的對局。</translation>
    </message>
    <message>
        <source>No one collection is called “%1”.</source>
        <translation>沒有名為「%1」的棋譜集，或者不只一個。</translation>
    </message>
    <message>
        <source>Nothing is known of this position under %1.</source>
        <translation>資料庫裡沒有這個局面的資料（%1）。</translation>
    </message>
    <message>
        <source>Adds games, or the findings of a Rapfi or Yixin-Board .db, to the database.</source>
        <translation>把對局，或 Rapfi、弈心介面 .db 檔案裡的分析結果匯入資料庫。</translation>
    </message>
    <message>
        <source>Record files, folders of them, or .db files.</source>
        <translation>棋譜檔案、存放棋譜的資料夾，或 .db 檔案。</translation>
    </message>
    <message>
        <source>Writes the database&apos;s findings for Rapfi and Yixin-Board.</source>
        <translation>匯出資料庫裡的分析結果，供 Rapfi 和弈心介面使用。</translation>
    </message>
    <message>
        <source>Lists the collections of games in the database.</source>
        <translation>列出資料庫裡的棋譜集。</translation>
    </message>
    <message>
        <source>First take this one out of the database. Its files stay.</source>
        <translation>先把這個棋譜集移出資料庫，原檔案不動。</translation>
    </message>
    <message>
        <source>The best moves of a position, or of a whole record</source>
        <translation>分析一個局面或整份棋譜</translation>
    </message>
    <message>
        <source>What the database knows of a position</source>
        <translation>在資料庫裡查局面</translation>
    </message>
    <message>
        <source>Add games or findings to the database</source>
        <translation>把對局或分析結果匯入資料庫</translation>
    </message>
    <message>
        <source>The findings, for Rapfi and Yixin-Board</source>
        <translation>匯出分析結果，供 Rapfi 和弈心介面使用</translation>
    </message>
    <message>
        <source>List or remove imported games</source>
        <translation>列出或移除已匯入的棋譜集</translation>
    </message>
    <message>
        <source>%1 is on a board of %2×%2, and so cannot be merged with %3.</source>
        <translation>%1 的棋盤是 %2×%2，不能與 %3 合併。</translation>
    </message>
    <message>
        <source>Games that start from different positions stay apart. There are %L1.</source>
        <translation>起始局面不同的對局不會合併，共有 %L1 局。</translation>
    </message>
    <message>
        <source>Writes a record file in another format, and says what that format drops. Several files are merged into one.</source>
        <translation>把棋譜檔案寫成另一種格式，並說明該格式會丟掉什麼。多個檔案會合併成一個。</translation>
    </message>
    <message>
        <source>No player is called “%1”. Give the whole name.</source>
        <translation>沒有名叫「%1」的棋手。請輸入全名。</translation>
    </message>
    <message>
        <source>Games with --rule %1: %L2.</source>
        <translation>加上 --rule %1 有 %L2 局。</translation>
    </message>
    <message>
        <source>Keep what is proven in the database. --database implies this.</source>
        <translation>把證明的結果存入資料庫。指定 --database 時也會存入。</translation>
    </message>
    <message>
        <source>Replace the file that is written, if it exists.</source>
        <translation>如果要寫入的檔案已存在，就覆寫它。</translation>
    </message>
    <message>
        <source>To replace it all the same, give --force.</source>
        <translation>如果仍要覆寫，請加上 --force。</translation>
    </message>
    <message>
        <source>Go by this engine or imported file, in place of Wuzi.</source>
        <translation>以這個引擎或匯入的檔案為準，而不用五子的結果。</translation>
    </message>
    <message>
        <source>No source is called “%1”.</source>
        <translation>沒有名為「%1」的來源。</translation>
    </message>
    <message>
        <source>--%1 takes a date, such as 2024, 2024-06 or 2024-06-15.</source>
        <translation>--%1 需要一個日期，如 2024、2024-06 或 2024-06-15。</translation>
    </message>
    <message>
        <source>--result takes black, white, draw or none.</source>
        <translation>--result 只能是 black、white、draw 或 none。</translation>
    </message>
    <message>
        <source>--rating takes a number, such as 2200.</source>
        <translation>--rating 需要一個數字，如 2200。</translation>
    </message>
    <message>
        <source>Only the games against this player.</source>
        <translation>只看對手是這位棋手的對局。</translation>
    </message>
    <message>
        <source>Only the games from this date on, such as 2024-06.</source>
        <translation>只看從這個日期起的對局，如 2024-06。</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Only the games up to this date.</source>
        <translation>只看到這個日期為止的對局。</translation>
    </message>
    <message>
        <source>Only the games of events with this in their name.</source>
        <translation>只看賽事名稱含有這些字的對局。</translation>
    </message>
    <message>
        <source>Only the games with this result: black, white, draw or none.</source>
        <translation>只看這種結果的對局：black、white、draw 或 none。</translation>
    </message>
    <message>
        <source>RESULT</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Only the games whose players&apos; mean rating is at least this.</source>
        <translation>只看雙方平均等級分不低於此數的對局。</translation>
    </message>
    <message>
        <source>Only the games under this opening rule.</source>
        <translation>只看採用這種開局規則的對局。</translation>
    </message>
    <message>
        <source>“%1” fits several players, who all count. For only one, give one of these: %2</source>
        <translation>有幾位棋手都叫「%1」，已全部計入。只看其中一位，請改用：%2</translation>
    </message>
    <message>
        <source>List or remove findings, by engine or file</source>
        <translation>按引擎或檔案列出、移除分析結果</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>沒有這個資料夾。</translation>
    </message>
    <message>
        <source>Give either --all or --game.</source>
        <translation>--all 和 --game 只能用一個。</translation>
    </message>
    <message>
        <source>--game takes numbers from 1, and ranges, such as 2,5-9.</source>
        <translation>--game 需要從 1 起的編號或範圍，例如 2,5-9。</translation>
    </message>
    <message>
        <source>There is no game after number %1.</source>
        <translation>第 %1 局之後沒有對局了。</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>Which games of a collection, such as 3 or 2,5-9 (default 1).</source>
        <translation>棋譜集中的哪幾局，例如 3 或 2,5-9（預設 1）。</translation>
    </message>
    <message>
        <source>Review every game.</source>
        <translation>復盤每一局。</translation>
    </message>
    <message>
        <source>Write the games with their reviews to this .sgf file.</source>
        <translation>把對局連同復盤寫入這個 .sgf 檔案。</translation>
    </message>
    <message>
        <source>Lists the engines and imported files whose findings the database holds.</source>
        <translation>列出資料庫中的分析結果來自哪些引擎和匯入的檔案。</translation>
    </message>
    <message>
        <source>First take this one&apos;s findings out of the database. Proofs stay.</source>
        <translation>先從資料庫中移除這個來源的分析結果，證明會保留。</translation>
    </message>
    <message>
        <source>First forget all findings of the position and of its next moves, proofs too.</source>
        <translation>先清除該局面及其下一手的全部分析結果，包括證明。</translation>
    </message>
    <message>
        <source>With --forget: moves such as h8i9j9.</source>
        <translation>配合 --forget：著法，如 h8i9j9。</translation>
    </message>
    <message>
        <source>A position goes only with --forget.</source>
        <translation>局面只能和 --forget 一起使用。</translation>
    </message>
    <message>
        <source>of which proofs: %L1</source>
        <translation>其中 %L1 條是證明</translation>
    </message>
    <message>
        <source>Write only this source&apos;s findings and notes.</source>
        <translation>只寫入這個來源的分析結果和註解。</translation>
    </message>
    <message>
        <source>“%1” is one of the files to read. Name it alone, or write to another file.</source>
        <translation>「%1」也是要讀取的檔案之一。請只讀取它一個，或寫入別的檔案。</translation>
    </message>
    <message>
        <source>No game of this position passes the filter.</source>
        <translation>這個局面沒有符合篩選條件的對局。</translation>
    </message>
    <message>
        <source>The best choices under an opening rule</source>
        <translation>開局規則下的最佳選點</translation>
    </message>
    <message>
        <source>No choice could be valued in that time. Give a longer --time.</source>
        <translation>時間太短，還沒算出任何選點。請加大 --time。</translation>
    </message>
    <message>
        <source>Finds the best choices for the next stone of an opening rule, and keeps the findings. Run it again to go on.</source>
        <translation>按開局規則找出下一手的最佳選點，並儲存分析結果。再次執行可接著分析。</translation>
    </message>
    <message>
        <source>The opening rule, such as soosorv-8, taraguchi-10 or swap2.</source>
        <translation>開局規則，如 soosorv-8、taraguchi-10 或 swap2。</translation>
    </message>
    <message>
        <source>How long to search (default 30).</source>
        <translation>搜尋多長時間（預設 30）。</translation>
    </message>
    <message>
        <source>How many choices to list (default 10).</source>
        <translation>列出多少個選點（預設 10）。</translation>
    </message>
    <message>
        <source>Name the opening rule, as in --opening soosorv-8.</source>
        <translation>請指定開局規則，如 --opening soosorv-8。</translation>
    </message>
    <message>
        <source>%1 cannot be played under this rule, or on this board.</source>
        <translation>%1不能用於這種規則或這種棋盤。</translation>
    </message>
    <message>
        <source>%1 does not allow these stones.</source>
        <translation>這幾手不符合%1。</translation>
    </message>
    <message>
        <source>%1 has no step left in this position.</source>
        <translation>在這個局面，%1的開局步驟已經結束。</translation>
    </message>
    <message>
        <source>Game %1 cannot have been played under %2.</source>
        <translation>第 %1 局不可能是按%2下的。</translation>
    </message>
    <message>
        <source>The opening rule of a game whose file names none, or free.</source>
        <translation>檔案未註明時，對局所用的開局規則；自由開局寫 free。</translation>
    </message>
    <message>
        <source>--opening takes one of: %1.</source>
        <translation>--opening 只能是以下之一：%1。</translation>
    </message>
    <message>
        <source>A proof is one record, and this file has %L1.</source>
        <translation>證明應當是一份棋譜，而這個檔案裡有 %L1 份。</translation>
    </message>
    <message>
        <source>Checks a proof that solve --proof has written, without the engine.</source>
        <translation>不借助引擎，檢驗 solve --proof 寫出的證明。</translation>
    </message>
    <message>
        <source>A .wzproof or .sgf file.</source>
        <translation>.wzproof 或 .sgf 檔案。</translation>
    </message>
    <message>
        <source>Whether a proof holds</source>
        <translation>檢驗證明是否成立</translation>
    </message>
    <message>
        <source>The name of a proof must end in .sgf or .wzproof.</source>
        <translation>證明的檔名必須以 .sgf 或 .wzproof 結尾。</translation>
    </message>
    <message>
        <source>The work is kept in %1. Run this again to go on.</source>
        <translation>進度已儲存在 %1 中。再次執行即可接著算。</translation>
    </message>
    <message>
        <source>No proof was found. The work is kept in %1.</source>
        <translation>沒有找到證明。進度已儲存在 %1 中。</translation>
    </message>
    <message>
        <source>%1 wins in %2: %3 (the shortest)</source>
        <translation>%1 %2 步勝：%3（最短）</translation>
    </message>
    <message>
        <source>%1 has no win in %2 or fewer.</source>
        <translation>%1無法在 %2 手之內獲勝。</translation>
    </message>
    <message>
        <source>The time ran out before every move was tried.</source>
        <translation>時間用完，還有著法沒有試到。</translation>
    </message>
    <message>
        <source>Every first move that wins within %1: %2</source>
        <translation>能在 %1 手之內獲勝的全部第一手：%2</translation>
    </message>
    <message>
        <source>The time ran out before every move was tried. So far, these win within %1: %2</source>
        <translation>時間用完，還有著法沒有試到。目前已知能在 %1 手之內獲勝的有：%2</translation>
    </message>
    <message>
        <source>Look only for a win with at most N stones, and list every first move.</source>
        <translation>只找至多 N 子的勝法，並列出所有第一手。</translation>
    </message>
    <message>
        <source>Write the whole proof to this .sgf or .wzproof file. Run it again to go on.</source>
        <translation>把完整的證明寫入這個 .sgf 或 .wzproof 檔案。再次執行可接著算。</translation>
    </message>
    <message>
        <source>How many threads a proof uses (default: one for each core).</source>
        <translation>證明所用的執行緒數（預設每個核心一個）。</translation>
    </message>
    <message>
        <source>--within goes with neither --vcf nor --proof.</source>
        <translation>--within 不能與 --vcf 或 --proof 同用。</translation>
    </message>
    <message>
        <source>As a tree, the proof has more than %L1 moves. The finished proof is in %2.</source>
        <translation>寫成棋譜樹時，證明超過 %L1 手。完整的證明在 %2 中。</translation>
    </message>
    <message>
        <source>The finished proof is in %1.</source>
        <translation>完整的證明在 %1 中。</translation>
    </message>
    <message>
        <source>To prove what a first look does not settle, name a .wzproof file.</source>
        <translation>初步搜尋解決不了的局面，請指定 .wzproof 檔案來證明。</translation>
    </message>
    <message>
        <source>The finished proof is in %1. Positions: %L2.</source>
        <translation>完整的證明在 %1 中，共 %L2 個局面。</translation>
    </message>
    <message>
        <source>Give --time once, or once for each engine.</source>
        <translation>--time 只能給一次，或為每個引擎各給一次。</translation>
    </message>
    <message>
        <source>The time for each move (default 1). Give it once, or once for each engine.</source>
        <translation>每步用時（預設 1）。可以只給一次，也可以為每個引擎各給一次。</translation>
    </message>
    <message>
        <source>--tree goes with neither --only nor --not.</source>
        <translation>--tree 不能和 --only 或 --not 同用。</translation>
    </message>
    <message>
        <source>%1. Fitted rating %2</source>
        <translation>%1。擬合等級分 %2</translation>
    </message>
    <message>
        <source>Games in the file that repeat a round or go beyond --games, and are not counted: %1.</source>
        <translation>檔案中有 %1 局因輪次重複或超出 --games 而未計入。</translation>
    </message>
    <message>
        <source>Moves, with variations: %L1</source>
        <translation>手數（含變化）：%L1</translation>
    </message>
    <message>
        <source>There is no verdict yet.</source>
        <translation>還沒有結論。</translation>
    </message>
    <message>
        <source>Count a game as drawn once it has so many stones (default: play on).</source>
        <translation>棋盤上達到這麼多棋子即判和棋（預設：一直下完）。</translation>
    </message>
    <message>
        <source>%1 is left as it is: it does not hold a match with these engines, as their files are now, and this rule, time, draw limit and openings.</source>
        <translation>%1 未作改動：其中的對戰與本次的引擎（含引擎檔案的內容）、規則、用時、判和子數或開局不一致。</translation>
    </message>
    <message>
        <source>%1 wins within %2: %3</source>
        <translation>%1 %2 步內勝：%3</translation>
    </message>
    <message>
        <source>Your own games are added by themselves. Remove them in the window, under Games.</source>
        <translation>你自己的對局會自動加入。要刪除它們，請在視窗的「棋譜」中操作。</translation>
    </message>
</context>
<context>
    <name>wuzi::TriedMoves</name>
    <message>
        <source>These moves are now part of the record.</source>
        <translation>這幾手已記入棋譜。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>You are only trying these moves. The record is unchanged.</source>
        <translation>這幾手只是試下，棋譜沒有改動。</translation>
    </message>
    <message>
        <source>Keep the moves that you tried?</source>
        <translation>要保留試下的這幾手嗎？</translation>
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
        <translation>%1認輸</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>認輸</translation>
    </message>
    <message>
        <source>Take it back, and play on</source>
        <translation>反悔，接著下</translation>
    </message>
    <message>
        <source>Resign this game? You cannot take it back.</source>
        <translation>要認輸嗎？認輸後不能反悔。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接著下</translation>
    </message>
    <message>
        <source>Start the clocks</source>
        <translation>繼續計時</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>認輸(&amp;R)</translation>
    </message>
    <message>
        <source>You are looking back. Take back the later moves, and play on from here?</source>
        <translation>你正在回看。要悔掉後面的棋，從這裡接著下嗎？</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>從這裡下起(&amp;P)</translation>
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
        <translation>文字太長，不像是局面：最多 %1 個字元。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 手：%2</translation>
    </message>
    <message>
        <source>Move %1: “%2” is not a point such as h8.</source>
        <translation>第 %1 手：「%2」不是 h8 這樣的座標。</translation>
    </message>
</context>
<context>
    <name>wuzi::UndoActions</name>
    <message>
        <source>Undone: %1.</source>
        <translation>已復原：%1。</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>已重做：%1。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <comment>an edit</comment>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>Changing the record…</source>
        <translation>正在修改棋譜…</translation>
    </message>
    <message>
        <source>That stays, because those moves have since been played in the game, or built on by your friend.</source>
        <translation>這一步不能撤銷：這些著法後來已在對局中下出，或朋友已接著擺了棋。</translation>
    </message>
</context>
<context>
    <name>wuzi::VariationText</name>
    <message>
        <source>Variation: %1</source>
        <translation>變化：%1</translation>
    </message>
    <message>
        <source>The record has more variations than a sheet can hold.</source>
        <translation>棋譜的變化太多，這裡印不下全部。</translation>
    </message>
</context>
<context>
    <name>wuzi::VariationView</name>
    <message>
        <source>writing a comment</source>
        <translation>寫註解</translation>
    </message>
</context>
<context>
    <name>wuzi::ViewOptions</name>
    <message>
        <source>Choose a picture for the board</source>
        <translation>選擇棋盤圖片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>圖片 (%1)</translation>
    </message>
    <message>
        <source>The picture %1 cannot be used for the board: %2</source>
        <translation>無法把圖片 %1 用作棋盤：%2</translation>
    </message>
</context>
<context>
    <name>wuzi::WelcomePage</name>
    <message>
        <source>Five in a row wins</source>
        <translation>連成五子就贏</translation>
    </message>
    <message>
        <source>Black first. Click a point to start.</source>
        <translation>黑先，點棋盤就開始。</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>和電腦下</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>雙人對弈</translation>
    </message>
    <message>
        <source>At this board, with names and a score</source>
        <translation>同用一張棋盤，可記名字和比分</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>和朋友連線</translation>
    </message>
    <message>
        <source>On another computer</source>
        <translation>各用一台電腦</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <translation>第一次下五子棋？</translation>
    </message>
    <message>
        <source>Start with a short lesson</source>
        <translation>先上一堂小課</translation>
    </message>
    <message>
        <source>Solve a puzzle</source>
        <translation>做一題</translation>
    </message>
    <message>
        <source>Picked to suit your strength</source>
        <translation>按你的程度出題</translation>
    </message>
    <message>
        <source>From a snail to a dragon</source>
        <translation>從蝸牛到神龍</translation>
    </message>
    <message>
        <source>Go on learning</source>
        <translation>繼續學習</translation>
    </message>
    <message>
        <source>Your next lesson is waiting</source>
        <translation>下一課在等著你</translation>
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
        <translation>輪到黑棋</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>輪到白棋</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1停一手</translation>
    </message>
    <message>
        <source>Level %1, %2</source>
        <translation>難度 %1 · %2</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>無禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準五子棋</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>連珠（有禁手）</translation>
    </message>
    <message>
        <source>Caro</source>
        <translation>越南五子棋</translation>
    </message>
    <message>
        <source>Caro, exactly five</source>
        <translation>越南五子棋（長連不勝）</translation>
    </message>
    <message>
        <source>Five or more in a row wins.</source>
        <translation>連成五子就贏，六子以上也算。</translation>
    </message>
    <message>
        <source>Exactly five in a row wins; six or more does not.</source>
        <translation>正好連成五子才算贏，六子以上不算。</translation>
    </message>
    <message>
        <source>Five in a row wins, but Black may not make a double-three, a double-four or an overline.</source>
        <translation>連成五子就贏，但黑棋有禁手：三三、四四和長連。</translation>
    </message>
    <message>
        <source>%1, %2×%2</source>
        <translation>%1，%2×%2</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黑棋贏了</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白棋贏了</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>%1 in a row, %2–%3</source>
        <translation>%2–%3 連成 %1 子</translation>
    </message>
    <message>
        <source>Black played a forbidden point</source>
        <translation>黑棋下了禁手</translation>
    </message>
    <message>
        <source>The board is full</source>
        <translation>棋盤已下滿</translation>
    </message>
    <message>
        <source>Both players passed</source>
        <translation>雙方連續停一手</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1認輸</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>雙方同意和棋</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1。%2。</translation>
    </message>
    <message>
        <source>%1 is forbidden to Black: it makes an overline, %2.</source>
        <translation>%1 是長連禁手（%2），黑棋不能下。</translation>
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
        <translation>這局已經下完了。</translation>
    </message>
    <message>
        <source>%1 is off the board, which runs from a1 to %2.</source>
        <translation>%1 在棋盤之外，棋盤的範圍是 a1 到 %2。</translation>
    </message>
    <message>
        <source>%1 is already taken.</source>
        <translation>%1 已經有子了。</translation>
    </message>
    <message>
        <source>Only Renju allows a pass.</source>
        <translation>只有連珠規則可以停一手。</translation>
    </message>
    <message>
        <source>The first three moves cannot be passes.</source>
        <translation>前三手必須落子。</translation>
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
        <translation>「%1」不是棋盤座標。請輸入字母加數字，例如 h8。</translation>
    </message>
    <message>
        <source>%1 ran out of time</source>
        <translation>%1逾時</translation>
    </message>
    <message>
        <source>%1 forfeited</source>
        <translation>%1被判負</translation>
    </message>
    <message>
        <source>%1 loses this game. %2</source>
        <translation>%1 本局判負。%2</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不計時</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分鐘</translation>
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
        <translation>朋友目前不在線上。</translation>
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
        <translation>連成五子就贏，但兩頭都被對方堵住不算；六子以上總是算贏。</translation>
    </message>
    <message>
        <source>Exactly five in a row wins, unless your opponent has blocked both ends.</source>
        <translation>正好連成五子才算贏，兩頭都被對方堵住不算。</translation>
    </message>
    <message>
        <source>Level %1, Sparring partner</source>
        <translation>難度 %1 · 陪練</translation>
    </message>
    <message>
        <source>Sparring partner</source>
        <translation>陪練</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蝸牛</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小雞</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小貓</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊貓</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>貓頭鷹</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>神龍</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小時</translation>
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
        <translation>讀秒 %1 次，每次 %2</translation>
    </message>
    <message>
        <source>%1, then %2 × %3</source>
        <translation>%1，之後讀秒 %2 次，每次 %3</translation>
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
        <translation>手數</translation>
    </message>
    <message>
        <source>Games and tools</source>
        <translation>對局和工具</translation>
    </message>
</context>
<context>
    <name>wuzi::net::MeetingWording</name>
    <message>
        <source>Cannot host: port %1 is already in use. Choose another port.</source>
        <translation>無法建立對局：連接埠 %1 已被佔用，請換一個連接埠。</translation>
    </message>
    <message>
        <source>Cannot host: you may not use port %1. Choose one above 1023.</source>
        <translation>無法建立對局：沒有使用連接埠 %1 的權限，請選大於 1023 的連接埠。</translation>
    </message>
    <message>
        <source>Cannot host: “%1” is not an address of this computer.</source>
        <translation>無法建立對局：「%1」不是本機的位址。</translation>
    </message>
    <message>
        <source>Cannot host: %1</source>
        <translation>無法建立對局：%1</translation>
    </message>
    <message>
        <source>Cannot reach %1: no computer has that name.</source>
        <translation>無法連線 %1：找不到這個主機名稱。</translation>
    </message>
    <message>
        <source>Cannot reach %1: the connection was refused. Is the game hosted, and on that port?</source>
        <translation>無法連線 %1：連線被拒絕。請確認對方已建立對局，且連接埠正確。</translation>
    </message>
    <message>
        <source>The program at %1 does not answer as Wuzi does. Check the port.</source>
        <translation>%1 上回應的程式不是五子，請檢查連接埠。</translation>
    </message>
    <message>
        <source>Cannot reach %1: there is no answer. Check the address, and the host’s firewall.</source>
        <translation>無法連線 %1：沒有回應。請檢查位址和房主的防火牆。</translation>
    </message>
    <message>
        <source>No game was found nearby. Paste your friend’s whole invitation, or ask them to invite you with Anywhere.</source>
        <translation>附近沒有找到對局。請貼上朋友的完整邀請，或者請對方選「任何地方」重新邀請。</translation>
    </message>
    <message>
        <source>Several games are nearby: %1. Put your friend’s address before the code.</source>
        <translation>附近有好幾局在等人：%1。請在通關碼前面加上朋友的位址。</translation>
    </message>
    <message>
        <source>Wrong code. Ask for the one on the host’s screen.</source>
        <translation>通關碼不對，請向房主核對螢幕上的通關碼。</translation>
    </message>
    <message>
        <source>The host has had too many wrong codes. Try again in a minute.</source>
        <translation>通關碼錯誤次數過多，請一分鐘後再試。</translation>
    </message>
    <message>
        <source>Your friend has another game open.</source>
        <translation>朋友現在開啟的是另一局棋。</translation>
    </message>
    <message>
        <source>The host did not understand this program.</source>
        <translation>房主的程式無法識別本程式的請求。</translation>
    </message>
    <message>
        <source>Your friend has an older Wuzi. Ask them to update it, and then try again.</source>
        <translation>朋友的五子版本太舊。請對方更新後再試。</translation>
    </message>
    <message>
        <source>Your friend has a newer Wuzi. Update yours, and then try again.</source>
        <translation>朋友的五子版本比你的新。請更新後再試。</translation>
    </message>
    <message>
        <source>The seat is taken: this game already has two players.</source>
        <translation>座位已滿：這一局已經有兩位棋手。</translation>
    </message>
    <message>
        <source>The connection broke while the code was being checked. Try again.</source>
        <translation>核對通關碼時連線中斷了，請再試一次。</translation>
    </message>
    <message>
        <source>The part of Wuzi that plays a friend is missing. Install Wuzi again.</source>
        <translation>五子缺少連線所需的檔案，請重新安裝。</translation>
    </message>
    <message>
        <source>No server is set. Name one under More options, or play nearby.</source>
        <translation>還沒有設定伺服器。請在「更多選項」裡填寫，或者選「就在附近」。</translation>
    </message>
    <message>
        <source>Nobody is waiting with that code at %1. Check the code, and that your friend’s screen still shows it.</source>
        <translation>%1 上沒有人用這個通關碼等你。請核對通關碼，並確認朋友的螢幕上還顯示著它。</translation>
    </message>
    <message>
        <source>The certificate of the server %1 cannot be trusted. Check this computer’s date, and sign in to your Wi-Fi if it asks.</source>
        <translation>伺服器 %1 的憑證不可信。請檢查這台電腦的日期；如果 Wi-Fi 要求登入，請先登入。</translation>
    </message>
    <message>
        <source>Your proxy does not let Wuzi reach the server %1. Check the system’s proxy settings.</source>
        <translation>無法透過 Proxy 連上伺服器 %1。請檢查系統的 Proxy 設定。</translation>
    </message>
    <message>
        <source>%1 does not answer as a mailbox server does. Check its address, or use another server.</source>
        <translation>%1 的回應不像信箱伺服器。請核對位址，或者換一個伺服器。</translation>
    </message>
    <message>
        <source>The server %1 refuses: “%2”. Try later, or use another server.</source>
        <translation>伺服器 %1 拒絕了請求：「%2」。請稍後再試，或者換一個伺服器。</translation>
    </message>
    <message>
        <source>The server %1 asks for a permission that Wuzi does not have. Use another server, or play nearby.</source>
        <translation>伺服器 %1 要求的使用許可，五子無法提供。請換一個伺服器，或者選「就在附近」。</translation>
    </message>
    <message>
        <source>That code is in use at the server %1. Make a new invitation, with another code.</source>
        <translation>這個通關碼在伺服器 %1 上已被佔用。請換一個通關碼重新邀請。</translation>
    </message>
    <message>
        <source>Cannot reach the server %1. Check your internet connection. If the server is down, try later or use another.</source>
        <translation>連不上伺服器 %1。請檢查網路；如果是伺服器出了故障，請稍後再試，或者換一個。</translation>
    </message>
    <message>
        <source>The server %1 says: “%2”</source>
        <translation>伺服器 %1 的公告：「%2」</translation>
    </message>
</context>
<context>
    <name>wuzi::net::NetworkWording</name>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在連線 %1…</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>已與「%1」連線。</translation>
    </message>
    <message>
        <source>%1 asks to take back a move.</source>
        <translation>「%1」請求悔棋。</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>「%1」提議和棋。</translation>
    </message>
    <message>
        <source>%1 asks for a rematch, with colours changed.</source>
        <translation>「%1」想交換黑白，再來一局。</translation>
    </message>
    <message>
        <source>You have asked to take back your move. Waiting for %1…</source>
        <translation>已請求悔棋，等待「%1」答覆…</translation>
    </message>
    <message>
        <source>You have offered a draw. Waiting for %1…</source>
        <translation>已提議和棋，等待「%1」答覆…</translation>
    </message>
    <message>
        <source>You have asked for a rematch. Waiting for %1…</source>
        <translation>已邀請再來一局，等待「%1」答覆…</translation>
    </message>
    <message>
        <source>%1 agrees.</source>
        <translation>「%1」同意了。</translation>
    </message>
    <message>
        <source>%1 does not agree to take the move back.</source>
        <translation>「%1」不同意悔棋。</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>「%1」想繼續下。</translation>
    </message>
    <message>
        <source>%1 does not want a rematch.</source>
        <translation>「%1」不想再來一局。</translation>
    </message>
    <message>
        <source>You have no move to take back.</source>
        <translation>你沒有可以悔的棋。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>對局已經結束。</translation>
    </message>
    <message>
        <source>A rematch can follow when this game has ended.</source>
        <translation>這一局下完才能再來一局。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>「%1」已離開。</translation>
    </message>
    <message>
        <source>The program of %1 sent something that is not allowed, so the connection was closed.</source>
        <translation>「%1」的程式發來了不合規則的資料，連線已斷開。</translation>
    </message>
    <message>
        <source>The network game cannot be saved (%1). You can play on, but keep Wuzi open.</source>
        <translation>連線對局無法儲存（%1）。可以繼續下，但請不要關閉五子。</translation>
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
        <translation>位址：%1</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>通關碼：%1</translation>
    </message>
    <message>
        <source>Looking for the game nearby…</source>
        <translation>正在尋找附近的對局…</translation>
    </message>
    <message>
        <source>No connection to %1.</source>
        <translation>和%1的連線中斷了。</translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>伺服器：%1</translation>
    </message>
    <message>
        <source>%1 will go on with this game later.</source>
        <translation>%1已封盤，改天再接著下。</translation>
    </message>
    <message>
        <source>No connection to %1, who may not know yet how the game ended. They hear it when you are both back.</source>
        <translation>與%1的連線已斷開，對方可能還不知道結果。雙方都連上後就會知道。</translation>
    </message>
    <message>
        <source>No connection to %1. The game is paused. It goes on when you are both back, unless they have left it for good.</source>
        <translation>與「%1」的連線已斷開，對局已暫停。只要對方沒有退出這局棋，重新連上後就會繼續。</translation>
    </message>
    <message>
        <source>%1 is not connected and will not be told, so let them know yourself.</source>
        <translation>「%1」目前未連線，不會收到通知，請你自己告訴對方。</translation>
    </message>
</context>
</TS>

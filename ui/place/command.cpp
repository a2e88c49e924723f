#include "ui/place/command.h"

#include "core/game/game_setup.h"
#include "core/play/computer_settings.h"

namespace wuzi {

std::span<const CommandRow> CommandRow::all()
{
    using enum Command;
    constexpr auto noStandardKey = QKeySequence::UnknownKey;
    static constexpr auto table = std::to_array<CommandRow>({
        {FileMenu, None, QT_TR_NOOP("&File"), {}, IsMenu},
        {GameMenu, None, QT_TR_NOOP("&Game"), {}, IsMenu},
        {EditMenu, None, QT_TR_NOOP("&Edit"), {}, IsMenu},
        {ViewMenu, None, QT_TR_NOOP("&View"), {}, IsMenu},
        {StudyMenu, None, QT_TR_NOOP("&Study"), {}, IsMenu},
        {LanguageMenu, None, QT_TR_NOOP("&Language"), {}, IsMenu},
        {HelpMenu, None, QT_TR_NOOP("&Help"), {}, IsMenu},

        {Open, FileMenu, QT_TR_NOOP("&Open…"), "Ctrl+O", {}, QKeySequence::Open},
        {RecentMenu, FileMenu, QT_TR_NOOP("Open &recent"), {}, IsMenu},
        {Close, FileMenu, QT_TR_NOOP("&Close"), "Ctrl+W", {}, QKeySequence::Close},
        {Save, FileMenu, QT_TR_NOOP("&Save"), "Ctrl+S", BeginsGroup, QKeySequence::Save},
        {SaveAs, FileMenu, QT_TR_NOOP("Save &as…"), "Ctrl+Shift+S", {}, QKeySequence::SaveAs},
        {ExportPicture, FileMenu, QT_TR_NOOP("E&xport as a picture…"), "Ctrl+E"},
        {CollectionMenu, FileMenu, QT_TR_NOOP("&Games in this file"), {}, IsMenu | BeginsGroup},
        {ListGames, CollectionMenu, QT_TR_NOOP("&List of games…"), "Ctrl+L"},
        {PreviousGame, CollectionMenu, QT_TR_NOOP("Pre&vious game"), "Ctrl+PgUp"},
        {NextGame, CollectionMenu, QT_TR_NOOP("&Next game"), "Ctrl+PgDown"},
        {MoreFileMenu, FileMenu, QT_TR_NOOP("&More"), {}, IsMenu},
        {SaveOneGame, MoreFileMenu, QT_TR_NOOP("Save only &this game as…")},
        {Reopen, MoreFileMenu, QT_TR_NOOP("Reopen with &encoding…")},
        {Revert, MoreFileMenu, QT_TR_NOOP("&Discard unsaved edits")},
        {StudyCopy, MoreFileMenu, QT_TR_NOOP("Stud&y a copy of this game")},
        {UseLibrary, MoreFileMenu, QT_TR_NOOP("The &computer plays from this library")},
        {OwnPuzzles, MoreFileMenu, QT_TR_NOOP("&Open my own puzzles…"), "Shift+F9"},
        {Settings, FileMenu, QT_TR_NOOP("Se&ttings…"), "Ctrl+,", BeginsGroup},
        {Quit, FileMenu, QT_TR_NOOP("&Quit"), "Ctrl+Q", {}, QKeySequence::Quit},

        {NewGame, GameMenu, QT_TR_NOOP("&New game…"), "Ctrl+N", {}, QKeySequence::New},
        {PlayAgain, GameMenu, QT_TR_NOOP("Play &again"), "Ctrl+R"},
        {PlayComputer, GameMenu, QT_TR_NOOP("Play the &computer"), "Ctrl+P"},
        {OtherLevel, None, QT_TR_NOOP("Try a harder level")},
        {PlayFromHere, GameMenu, QT_TR_NOOP("Play &from here…"), "Ctrl+Shift+P"},
        {FriendMenu, GameMenu, QT_TR_NOOP("Play a fri&end"), {}, IsMenu},
        {Host, FriendMenu, QT_TR_NOOP("&Host a game…"), "Ctrl+Shift+H"},
        {Join, FriendMenu, QT_TR_NOOP("&Join a game…"), "Ctrl+Shift+J"},
        {CopyInvitation, FriendMenu, QT_TR_NOOP("Co&py the address and code")},
        {Chat, FriendMenu, QT_TR_NOOP("&Chat"), "Ctrl+Return", BeginsGroup},
        {Accept, FriendMenu, QT_TR_NOOP("&Accept"), "Alt+Y"},
        {Decline, FriendMenu, QT_TR_NOOP("&Decline"), "Alt+N"},
        {LeaveFriend, FriendMenu, QT_TR_NOOP("&Leave the network game")},
        {Undo, GameMenu, QT_TR_NOOP("&Undo"), "Ctrl+Z", BeginsGroup, QKeySequence::Undo},
        {Redo, GameMenu, QT_TR_NOOP("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", {}, QKeySequence::Redo},
        {Hint, GameMenu, QT_TR_NOOP("&Hint"), "F2", BeginsGroup},
        {ShowMe, None, QT_TR_NOOP("Show me"), "Shift+F2"},
        {MoveNow, GameMenu, QT_TR_NOOP("&Move now"), "Ctrl+M"},
        {Pass, GameMenu, QT_TR_NOOP("&Pass"), {}, BeginsGroup},
        {Resign, GameMenu, QT_TR_NOOP("Re&sign")},
        {OfferDraw, GameMenu, QT_TR_NOOP("Agree a &draw")},
        {Pause, GameMenu, QT_TR_NOOP("Pause the cl&ocks"), "Ctrl+B"},
        {People, GameMenu, QT_TR_NOOP("&Who is playing…"), {}, BeginsGroup},

        {CopyPosition, EditMenu, QT_TR_NOOP("&Copy the position"), "Ctrl+C", {}, QKeySequence::Copy},
        {CopyPicture, EditMenu, QT_TR_NOOP("Copy as a p&icture"), "Ctrl+Shift+C"},
        {Paste, EditMenu, QT_TR_NOOP("&Paste a position or record"), "Ctrl+V", {}, QKeySequence::Paste},
        {Comment, EditMenu, QT_TR_NOOP("C&omment on this move"), "Ctrl+K", BeginsGroup},
        {Flag, EditMenu, QT_TR_NOOP("&Flag this move"), "Ctrl+F"},
        {MarkMenu, EditMenu, QT_TR_NOOP("Mar&k the point at the cursor"), {}, IsMenu},
        {Triangle, MarkMenu, QT_TR_NOOP("&Triangle"), "Alt+1"},
        {Square, MarkMenu, QT_TR_NOOP("&Square"), "Alt+2"},
        {Circle, MarkMenu, QT_TR_NOOP("&Circle"), "Alt+3"},
        {Cross, MarkMenu, QT_TR_NOOP("C&ross"), "Alt+4"},
        {Label, MarkMenu, QT_TR_NOOP("&Label…"), "Alt+5"},
        {BranchMenu, EditMenu, QT_TR_NOOP("This &line"), {}, IsMenu},
        {Promote, BranchMenu, QT_TR_NOOP("Make this the &main line"), "Ctrl+Up"},
        {DeleteBranch, BranchMenu, QT_TR_NOOP("&Delete this move and all after it"), "Ctrl+Del"},
        {TurnMenu, EditMenu, QT_TR_NOOP("&Rotate or mirror"), {}, IsMenu},
        {RotateClockwise, TurnMenu, QT_TR_NOOP("Rotate &clockwise"), "Ctrl+]"},
        {RotateAnticlockwise, TurnMenu, QT_TR_NOOP("Rotate &anticlockwise"), "Ctrl+["},
        {MirrorLeftRight, TurnMenu, QT_TR_NOOP("Mirror &left and right"), "Ctrl+\\"},
        {MirrorTopBottom, TurnMenu, QT_TR_NOOP("Mirror &top and bottom")},
        {MirrorDiagonal, TurnMenu, QT_TR_NOOP("Mirror on the &diagonal")},
        {Details, EditMenu, QT_TR_NOOP("&Game details…"), "Ctrl+I"},

        {PlaceMenu, ViewMenu, QT_TR_NOOP("&Go to"), {}, IsMenu},
        {FirstPosition, None, QT_TR_NOOP("First position"), "Home", YieldsKey},
        {PreviousMove, None, QT_TR_NOOP("Previous move"), "PgUp", YieldsKey},
        {NextMove, None, QT_TR_NOOP("Next move"), "PgDown", YieldsKey},
        {LastMove, None, QT_TR_NOOP("Last move"), "End", YieldsKey},
        {VariationMenu, ViewMenu, QT_TR_NOOP("&Variations"), {}, IsMenu | BeginsGroup},
        {ShowTree, VariationMenu, QT_TR_NOOP("Show the &tree and comments"), "Ctrl+T"},
        {PreviousVariation, VariationMenu, QT_TR_NOOP("&Previous variation"), "Alt+Left"},
        {NextVariation, VariationMenu, QT_TR_NOOP("&Next variation"), "Alt+Right"},
        {Transposition, VariationMenu, QT_TR_NOOP("Go to the &same position elsewhere"), "Ctrl+J"},
        {MoveNumbers, ViewMenu, QT_TR_NOOP("Move &numbers"), "Ctrl+1", {}, noStandardKey, "view/moveNumbers"},
        {MarkThreats,
         ViewMenu,
         QT_TR_NOOP("&Mark threes and fours"),
         "F4",
         {},
         noStandardKey,
         "study/markThreats"},
        {FullScreen, ViewMenu, QT_TR_NOOP("F&ull screen"), "F11", {}, QKeySequence::FullScreen},

        {Review, StudyMenu, QT_TR_NOOP("&Review the game"), "F6"},
        {NextMistake, StudyMenu, QT_TR_NOOP("&Next mistake"), "Shift+F6"},
        {TryAgain, StudyMenu, QT_TR_NOOP("&Practise my mistakes"), "Ctrl+F6"},
        {DeeperReview, None, QT_TR_NOOP("Review in depth"), "Ctrl+Shift+F6"},
        {ContinueCourse, None, QT_TR_NOOP("Continue the course"), "Shift+F3"},
        {TodaysPuzzle, None, QT_TR_NOOP("Today’s puzzle"), "Ctrl+F9"},
        {Analyse, StudyMenu, QT_TR_NOOP("&Analyse"), "F5", BeginsGroup},
        {SolverMenu, StudyMenu, QT_TR_NOOP("&Solve"), {}, IsMenu},
        {FindWin, SolverMenu, QT_TR_NOOP("Find a forced &win"), "F7"},
        {FindWinByFours, SolverMenu, QT_TR_NOOP("Find a win by &fours"), "Shift+F7"},
        {Prove, SolverMenu, QT_TR_NOOP("Add the whole &proof to the record"), "Ctrl+F7"},
        {FindThreat, SolverMenu, QT_TR_NOOP("What is the &threat?"), "F8"},
        {FindDefences, SolverMenu, QT_TR_NOOP("Show every &defence"), "Shift+F8"},
        {SetUp, StudyMenu, QT_TR_NOOP("Set &up a position"), "Ctrl+U"},
        {EngineMenu, StudyMenu, QT_TR_NOOP("Other &engines"), {}, IsMenu | BeginsGroup},
        {AddEngine, EngineMenu, QT_TR_NOOP("&Add an engine…")},
        {RemoveEngineMenu, EngineMenu, QT_TR_NOOP("&Remove"), {}, IsMenu},
        {AnalystMenu, EngineMenu, QT_TR_NOOP("Analyse &with"), {}, IsMenu},
        {StartAnalyst, None, QT_TR_NOOP("Analyse with the chosen engine")},
        {StopAnalyst, EngineMenu, QT_TR_NOOP("&Stop analysing"), "Shift+F5"},
        {EngineLog, EngineMenu, QT_TR_NOOP("Show the &log")},
        {Match, EngineMenu, QT_TR_NOOP("Play a &match…"), {}, BeginsGroup},
        {StopMatch, EngineMenu, QT_TR_NOOP("S&top the match")},

        {SystemLanguage, LanguageMenu, QT_TR_NOOP("&System default")},
        {Rules, HelpMenu, QT_TR_NOOP("&Rules"), "F1", {}, QKeySequence::HelpContents},
        {Keys, HelpMenu, QT_TR_NOOP("&Keys"), "Shift+F1"},
        {About, HelpMenu, QT_TR_NOOP("&About Wuzi")},

        {SystemColours, None, QT_TR_NOOP("System default")},
        {LightColours, None, QT_TR_NOOP("Light")},
        {DarkColours, None, QT_TR_NOOP("Dark")},
        {OwnPicture, None, QT_TR_NOOP("Use a picture of your own…")},
        {Coordinates, None, QT_TR_NOOP("Coordinates"), {}, IsOnAtFirst, noStandardKey, "view/coordinates"},
        {ShowNextMoves,
         None,
         QT_TR_NOOP("Show a record’s next moves on the board"),
         {},
         IsOnAtFirst,
         noStandardKey,
         "view/nextMoves"},
        {Animation, None, QT_TR_NOOP("Animate stones"), {}, IsOnAtFirst, noStandardKey, "view/animation"},
        {ConfirmClicks,
         None,
         QT_TR_NOOP("Click twice to place a stone"),
         {},
         {},
         noStandardKey,
         "view/confirmClicks"},
        {Sound, None, QT_TR_NOOP("Sound"), {}, IsOnAtFirst, noStandardKey, "view/sound"},
        {FoulLoses, None, QT_TR_NOOP("A Renju foul loses the game"), {}, {}, noStandardKey, foulLosesKey},
        {ComputerResigns,
         None,
         QT_TR_NOOP("The computer resigns lost games"),
         {},
         {},
         noStandardKey,
         ComputerSettings::resignsKey},

        {GoToPlay, PlaceMenu, QT_TR_NOOP("&Play"), "Ctrl+Shift+G"},
        {GoToLearn, PlaceMenu, QT_TR_NOOP("&Learn"), "F3"},
        {GoToPuzzles, PlaceMenu, QT_TR_NOOP("P&uzzles"), "F9"},
        {GoToAnalyse, PlaceMenu, QT_TR_NOOP("&Analyse"), "Ctrl+Shift+A"},
        {GoToGames, PlaceMenu, QT_TR_NOOP("&Games"), "Ctrl+G"},
    });
    static_assert(table.size() == static_cast<std::size_t>(None) &&
                  std::ranges::is_sorted(table, {}, &CommandRow::command));
    return table;
}

QList<QKeySequence> CommandRow::shortcuts() const
{
    QList<QKeySequence> all = keys ? QKeySequence::listFromString(keys) : QList<QKeySequence>();
    if (standardKey == QKeySequence::UnknownKey)
        return all;
    if (const QKeySequence standard(standardKey); !standard.isEmpty() && !all.contains(standard))
        all << standard;
    return all;
}

} // namespace wuzi

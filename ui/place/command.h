#pragma once

#include <QCoreApplication>
#include <QKeySequence>

#include <span>

namespace wuzi {

/// Everything that the user can ask of the window, and the menus that hold it.
// clang-format off
enum class Command : std::uint8_t {
    FileMenu, GameMenu, EditMenu, ViewMenu, StudyMenu, LanguageMenu, HelpMenu,

    NewRecord, Open, RecentMenu, Close, CloseOthers, Save, SaveAs, SaveOneGame, SaveBranch, ExportPicture,
    PuzzleSets, OwnPuzzles, ListGames, PreviousGame, NextGame, AddGame, Merge, Reopen, Revert, StudyCopy,
    UseLibrary, BringBackGames, DatabaseMenu,
    ImportFiles, ImportFolder, Collections, BrowseGames, Sources, ExportFindings,
    MoreOfFile, Settings, Quit,

    NewGame, PlayAgain, PlayComputer, PlayFromHere, FriendMenu,
    Host, Join, CopyInvitation, Chat, Accept, Decline, Together, StopTogether, PutAside, LeaveFriend,
    Undo, Redo, Hint, ShowMe, MoveNow, Pass, Resign, OfferDraw, Pause, People, MoreOfGame,

    CopyPosition, CopyPicture, Paste, CopyBranch, PasteBranch, FindText, Comment, Flag, GoodMove, BadMove,
    MarkMenu,
    Triangle, Square, Circle, Cross, Label, OnlyMove, SkipMove,
    Promote, DeleteBranch, Browse, KeepMoves, DropMoves, TurnMenu,
    RotateClockwise, RotateAnticlockwise, MirrorLeftRight, MirrorTopBottom, MirrorDiagonal,
    Details, EditScoreSheet, OpeningRuleMenu, MoreOfEdit,

    PlaceMenu,
    GoToPlay, GoToLearn, GoToPuzzles, GoToAnalyse, GoToGames, GoToMe, ContinueCourse, TodaysPuzzle,
    NextTab, PreviousTab, FirstPosition, PreviousMove, NextMove, LastMove, PreviousVariation, NextVariation,
    Transposition, ShowTree, AutoPlay, RecordOverlay, EngineOverlay, GamesOverlay, MoveNumbers, MarkThreats,
    ListMoves, FullScreen, MoreOfView,

    Review, DeeperReview, ReviewAll, NextMistake, TryAgain, Analyse, AllMoves, AnalyseBranch, WriteLabels,
    ForgetFindings, FilterGames, SetUp, FindWin, FindWinByFours, FindThreat, FindDefences, Prove, ProveToFile,
    CopyProofBranch, PlayProof, CloseProof, Prepare, FifthMoves, BalanceOne, BalanceTwo, RepertoireMenu,
    RepertoireAsBlack, RepertoireAsWhite, Train, Rehearse, CheckRepertoire,
    EngineMenu,
    AddEngine, EngineSettingsMenu, RemoveEngineMenu, AnalystMenu, StopAnalyst, ReviewerMenu, EngineLog, Match,
    PlayOut, StopMatch,
    MoreOfStudy,

    SystemLanguage,
    FindCommand, Rules, Keys, About,

    Coordinates, ShowNextMoves, Animation, ConfirmClicks, Sound, Remarks, FoulLoses, ComputerResigns,
    ComputerPonders, OwnPicture, LightColours, DarkColours,

    SystemColours, OtherLevel, SetOpeningRule, StartAnalyst, StartReviewer,
    None
};
// clang-format on

/// A row of the one table from which menus, buttons and the lists of commands and keys are made.
struct CommandRow {
    Q_DECLARE_TR_FUNCTIONS(wuzi::CommandRow)

public:
    enum Trait : std::uint16_t {
        IsMenu = 1,
        BeginsGroup = 2,
        /// Lists and text fields need the key for themselves, so it counts only where they leave it alone.
        YieldsKey = 4,
        IsOnAtFirst = 8,
        /// It runs in Analyse. Given in Play, it takes the game there first, if the game has what it needs.
        InAnalyse = 16,
        NeedsStones = 32,
        NeedsMoveOnBoard = 64,
        NeedsOpenPosition = 128,
        NeedsFourStones = 256,
        /// It is left out of its menu, to keep that short. The list of commands has it, and its key works.
        OnlyListed = 512,
        /// It opens the list of commands at those of its menu.
        OpensList = 1024
    };

    /// In the order of Command.
    static std::span<const CommandRow> all();
    static const CommandRow& of(Command command) { return all()[static_cast<std::size_t>(command)]; }

    bool has(Trait trait) const { return (traits & trait) != 0; }
    QList<QKeySequence> shortcuts() const;

    Command command;
    /// None for a menu of the menu bar, and for a command that makes sense only on its own button.
    Command menu;
    const char* text;
    /// The keys that it has on every system.
    const char* keys = nullptr;
    int traits = 0;
    /// Adds the system's own key, where that is another.
    QKeySequence::StandardKey standardKey = QKeySequence::UnknownKey;
    /// For a switch that is remembered.
    const char* setting = nullptr;
};

} // namespace wuzi

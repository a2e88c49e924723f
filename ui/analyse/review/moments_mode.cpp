#include "ui/analyse/review/moments_mode.h"

#include "core/coach/moment_wording.h"
#include "core/course/course.h"
#include "core/puzzles/exercise_wording.h"
#include "core/study/reason.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/place/board_link.h"
#include "ui/place/exercise_picture.h"

namespace wuzi {

MomentsMode::MomentsMode(BoardPlace& owner, Tabs& tabs) : AnalyseFeature(owner, tabs)
{
    bindCommands();
    owner.boardLink().setInterceptor([this](Point point) {
        if (isShown())
            m_exercise.play(point);
        return isShown();
    });
    connect(&m_exercise, &Exercise::changed, this, &MomentsMode::showStep);
    connect(&m_exercise, &Exercise::solvedUnaided, this, [this] {
        // Not with the answer in view.
        if (!m_isTold)
            emit solved();
    });
    connect(&m_exercise, &Exercise::stonePlaced, &owner, &Place::stonePlaced);
    connect(&m_exercise, &Exercise::moveRefused, this, [this](Refusal refusal, Move move) {
        place().object(Wording::refusal(refusal, move, m_exercise.position()));
    });
    connect(&m_show, &LineShow::changed, this, &MomentsMode::showStep);
    connect(&owner, &Place::left, &m_show, &LineShow::stop);
    connect(&side(), &SideColumn::panelRaised, this, &MomentsMode::followPanel);
    connect(&model(), &GameModel::changed, this, [this] {
        if (isShown() && model().currentNode() != m_node)
            emit everyMoveWanted();
        else
            showStep();
    });
}

void MomentsMode::bindCommands()
{
    const auto whileShown = [this] { return isShown(); };
    bind(Command::Hint, {.run = [this] { m_isTold ? goTo(m_index) : m_exercise.requestHint(); },
                         .isPossible = [this] { return m_isTold || isAsking(); },
                         .buttonText = [this] { return m_isTold ? tr("Try it") : QString(); },
                         .holdsWhile = whileShown});
    bind(Command::Undo,
         {.run = [this] { goTo(m_index); },
          .isPossible = [this] { return moment() && (m_isTold || !m_exercise.moves().empty()); },
          .holdsWhile = whileShown});
    const auto showText = [this] {
        if (m_show.hasMore())
            return tr("Next stone");
        if (m_isTold)
            return tr("Once more");
        return moment() ? MomentWording::offer(*moment()) : QString();
    };
    bind(Command::ShowMe, {.run = [this] { showMe(); },
                           .isPossible = [this] { return moment() != nullptr; },
                           .buttonText = showText,
                           .holdsWhile = whileShown});
}

void MomentsMode::open(const Review& review, Stone colour)
{
    close();
    m_review = review;
    m_colour = colour;
    const NodeId here = model().currentNode();
    m_finding.start([review, colour, reach = reach()](
                        const std::stop_token& stop) { return chooseMoments(review, colour, reach, stop); },
                    [this, here](Moments moments) {
                        m_moments = std::move(moments);
                        if (m_moments.empty())
                            return emit noneFound();
                        makePanel();
                        const auto isHere = [&](const Moment& each) { return nodeBefore(each) == here; };
                        const auto left = std::ranges::find_if(m_moments, isHere);
                        m_index = left == m_moments.end() ? 0 : static_cast<int>(left - m_moments.begin());
                        // Someone who is looking through the game is left where they are.
                        if (model().currentNode() == here &&
                            (left != m_moments.end() || here == NodeId::Root || here == model().endOfGame()))
                            side().raisePanel(m_panel);
                    });
}

void MomentsMode::close()
{
    m_finding.cancel();
    dropPanel();
    m_moments.clear();
    m_index = 0;
}

void MomentsMode::updateTexts()
{
    if (!m_panel)
        return;
    const bool wasShown = isShown();
    dropPanel();
    makePanel();
    if (wasShown)
        side().raisePanel(m_panel);
}

NodeId MomentsMode::nodeBefore(const Moment& moment) const
{
    return model().record().tree.parent(m_review.moves[moment.index].node);
}

bool MomentsMode::isAsking() const
{
    using enum Exercise::State;
    return moment() && !m_show.isOn() && (m_exercise.state() == YourMove || m_exercise.state() == Rejected);
}

void MomentsMode::makePanel()
{
    const std::optional<PlayerChoice> computer = GameInfo::of(model().record()).plan.computerOpponent();
    m_panel = new MomentsPanel({m_review.seenWithin(reach()), m_moments, resultLine(),
                                computer ? computer->face() : QString(), computer.has_value()},
                               shell(), model(), &side());
    connect(m_panel, &MomentsPanel::stepChosen, this, [this](int index) {
        // The last word has none of the buttons that led there.
        if (index == std::ssize(m_moments))
            board().setFocus();
        goTo(index);
    });
    connect(m_panel, &MomentsPanel::movesChosen, this, [this](int movesMade) {
        model().goTo(movesMade > 0 ? m_review.moves[movesMade - 1].node : NodeId::Root);
    });
    connect(m_panel, &MomentsPanel::everyMoveWanted, this, [this] {
        model().goTo(m_review.moves[(moment() ? *moment() : m_moments.front()).index].node);
        emit everyMoveWanted();
    });
    connect(m_panel, &MomentsPanel::lessonWanted, this,
            [this] { emit lessonWanted(lessonToPractise().value()); });
    connect(m_panel, &MomentsPanel::playOnWanted, this, [this] {
        emit playOnWanted(model().record(), nodeBefore(moment() ? *moment() : m_moments.front()));
    });
    connect(m_panel, &MomentsPanel::playAgainWanted, this,
            [this] { emit playAgainWanted(model().record(), document().gameId()); });
    side().giveAllRoomTo(m_panel, true);
    side().showPanel(m_panel, tr("Moments"));
}

void MomentsMode::dropPanel()
{
    if (!m_panel)
        return;
    if (m_panel->isAncestorOf(window().focusWidget()))
        board().setFocus();
    MomentsPanel* panel = std::exchange(m_panel, nullptr);
    side().giveAllRoomTo(panel, false);
    side().hidePanel(panel);
    panel->deleteLater();
    followPanel();
}

void MomentsMode::followPanel()
{
    if (isShown())
        return goTo(m_index);
    if (std::exchange(m_node, NodeId::None) == NodeId::None)
        return;
    if (m_panel && m_panel->isAncestorOf(window().focusWidget()))
        board().setFocus();
    m_show.stop();
    m_exercise.stop();
    board().setPreview(std::nullopt);
    place().boardLink().showTurn();
    shell().refresh();
}

void MomentsMode::goTo(int index)
{
    m_index = index;
    m_isTold = false;
    m_node = moment() ? nodeBefore(*moment()) : model().endOfGame();
    m_show.stop();
    model().goTo(m_node);
    if (moment())
        m_exercise.start(moment()->puzzle());
    else
        m_exercise.stop();
}

void MomentsMode::showMe()
{
    if (m_show.hasMore())
        return m_show.step();
    m_isTold = true;
    m_show.start(moment()->before, moment()->story(), moment()->before.toMove());
}

void MomentsMode::showStep()
{
    if (!isShown())
        return;
    const MomentsPanel::Step step = moment() ? stepOf(*moment()) : lastWord();
    if (!m_show.isOn())
        board().setPreview(moment() ? pictureOf(m_exercise) : BoardWidget::Preview(board().scene(), {}));
    board().setAcceptsPoints(isAsking());
    m_panel->showStep(step);
    board().announce(step.feedback.isEmpty() ? step.heading + u'\n' + step.text : step.feedback);
    shell().refresh();
}

MomentsPanel::Step MomentsMode::stepOf(const Moment& moment) const
{
    using enum Exercise::State;
    MomentsPanel::Step step{m_index, MomentWording::heading(moment), MomentWording::question(moment)};
    if (m_show.isOn()) {
        step.feedback = m_show.hasMore()
                            ? m_show.caption()
                            : StudyWording::sentences(m_show.caption(), MomentWording::outcome(moment));
        step.isDone = !m_show.hasMore();
    } else if (m_exercise.state() == Solved) {
        step.feedback =
            StudyWording::sentences(ExerciseWording::feedback(m_exercise), MomentWording::outcome(moment));
        step.tone = Card::Tone::Good;
        step.isDone = true;
    } else if (m_exercise.state() != Idle) {
        step.feedback = ExerciseWording::feedback(m_exercise);
        step.tone = m_exercise.state() == Rejected && m_exercise.judgement()->isWrong()
                        ? Card::Tone::Bad
                        : Card::Tone::Attention;
    }
    return step;
}

MomentsPanel::Step MomentsMode::lastWord() const
{
    const std::optional<int> index = lessonToPractise();
    if (!index && m_review.winner == opponent(m_colour))
        return {m_index, StudyWording::headline(m_review.seenWithin(reach()), m_colour),
                tr("Ready for another game?")};
    if (!index)
        return {m_index, tr("Well played"),
                tr("You missed no short win, and overlooked no threat that could be stopped.")};
    const CourseLesson& lesson = Course::get().lessons[*index];
    return {.index = m_index,
            .heading = tr("One thing to practise: %1").arg(lesson.title.text()),
            .text = tr("A short lesson shows you how, and lets you try it."),
            .lesson = tr("Go to the lesson")};
}

std::optional<int> MomentsMode::lessonToPractise() const
{
    const auto first = std::ranges::find_if_not(m_moments, &Moment::isPraise);
    if (first == m_moments.end())
        return std::nullopt;
    return Course::get().lessonOn(first->kind == Moment::Kind::TheirWin ? defenceAgainst(first->plan)
                                                                        : first->idea);
}

QString MomentsMode::resultLine() const
{
    const Stone winner = m_review.winner;
    const QString name = GameInfo::of(model().record()).nameOf(opponent(m_colour));
    if (winner == Stone::None)
        return tr("You drew with %1").arg(name);
    return (winner == m_colour ? tr("You beat %1") : tr("You lost to %1")).arg(name);
}

} // namespace wuzi

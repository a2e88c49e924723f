#include "ui/practice/practice_place.h"

#include "ui/practice/practice_page.h"

#include <QBoxLayout>

namespace wuzi {

PracticePlace::PracticePlace(Shell& shell) : Place(shell), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    bindCommands();
    connect(&m_exercise, &Exercise::changed, &shell, &Shell::refresh);
    connect(&m_exercise, &Exercise::attemptEnded, this, [this](Attempt attempt) {
        m_practice->record(attempt);
        showCaption();
    });
    connect(&m_exercise, &Exercise::solvedUnaided, this, [this] {
        m_practice->recordSolved();
        showCaption();
    });
    connect(&shell, &Shell::retranslated, this, [this] {
        if (m_practice)
            showCaption();
    });
}

PracticePlace::~PracticePlace()
{
    // The page reads the exercise, and members are destroyed before a widget's children are.
    delete m_page;
}

void PracticePlace::bindCommands()
{
    using enum Exercise::State;
    const auto bind = [this](Command command, Binding binding) {
        shell().bind(command, std::move(binding), this, this);
    };
    const auto hasTask = [this] { return m_practice && m_page->caption().ending.isEmpty(); };
    bind(Command::Hint,
         {[this] { m_exercise.requestHint(); },
          [this] { return m_exercise.state() == YourMove || m_exercise.state() == Rejected; }});
    bind(Command::Undo,
         {.run = [this] { m_exercise.takeBack(); },
          .isPossible =
              [this, hasTask] {
                  return hasTask() && m_exercise.state() != Idle &&
                         (!m_exercise.moves().empty() || m_exercise.state() == Shown);
              },
          .buttonText =
              [this] { return m_exercise.state() == Rejected ? tr("Take it back") : tr("Start over"); }});
    const auto nextText = [this] {
        if (!m_practice || (!m_page->isDone() && !m_page->caption().demonstration))
            return tr("Skip");
        return m_page->caption().nextText.isEmpty() ? tr("Next") : m_page->caption().nextText;
    };
    bind(Command::ShowMe, {.run = [this] { m_page->showMe(); },
                           .isPossible = [this, hasTask] { return hasTask() && m_page->canShow(); },
                           .buttonText = [this] { return m_practice ? m_page->showMeText() : QString(); }});
    bind(Command::NextMove,
         {.run = [this] { advance(); },
          .isPossible =
              [this, hasTask] { return hasTask() || (m_practice && !m_page->caption().nextText.isEmpty()); },
          .buttonText = nextText});
}

void PracticePlace::begin(std::unique_ptr<Practice> practice, bool isUsualSet)
{
    emit setBegun();
    m_hasUsualSet = isUsualSet;
    if (!m_page)
        makePage();
    m_practice = std::move(practice);
    m_page->show();
    const bool hadOtherPage = m_otherPage != nullptr;
    dropOtherPage();
    shell().show(*this);
    if (hadOtherPage && isInFront()) {
        shell().messages().keepNoticesIn(&noticeColumn());
        takeFocus();
    }
    showPuzzle();
}

void PracticePlace::showPage(QWidget* page, BoardWidget* board)
{
    dropOtherPage();
    m_exercise.stop();
    m_practice.reset();
    m_otherPage = page;
    m_otherBoard = board;
    if (board)
        emit boardMade(*board);
    m_column->addWidget(page, 1);
    page->show();
    shell().show(*this);
    if (isInFront()) {
        shell().messages().keepNoticesIn(m_column);
        takeFocus();
    }
    if (m_page)
        m_page->hide();
}

void PracticePlace::dropOtherPage()
{
    if (!m_otherPage)
        return;
    // This may run inside a click on one of the page's own buttons.
    m_otherPage->hide();
    m_otherBoard = nullptr;
    std::exchange(m_otherPage, nullptr)->deleteLater();
}

void PracticePlace::forgetSet()
{
    Q_ASSERT(!isInFront());
    m_exercise.stop();
    m_practice.reset();
    dropOtherPage();
}

QBoxLayout& PracticePlace::noticeColumn()
{
    return m_practice ? m_page->column() : *m_column;
}

BoardWidget* PracticePlace::shownBoard() const
{
    return m_practice ? &m_page->board() : m_otherBoard;
}

void PracticePlace::takeFocus()
{
    Q_ASSERT(hasBegun());
    (m_otherPage ? m_otherPage : &m_page->board())->setFocus();
}

void PracticePlace::escape()
{
    if (m_otherPage || m_page->board().hasFocus())
        emit backWanted();
    else
        takeFocus();
}

void PracticePlace::makePage()
{
    m_page = new PracticePage(m_exercise, shell(), this);
    m_column->addWidget(m_page, 1);
    for (const auto& [signal, choose] : {std::pair{&PracticePage::choiceMade, &Practice::choose},
                                         {&PracticePage::ruleChosen, &Practice::chooseRule},
                                         {&PracticePage::stepChosen, &Practice::chooseStep}}) {
        connect(m_page, signal, this, [this, act = choose](int index) {
            std::invoke(act, *m_practice, index);
            showPuzzle();
        });
    }
    connect(m_page, &PracticePage::shown, &shell(), &Shell::refresh);
    connect(&m_exercise, &Exercise::stonePlaced, this, [this](Point point) {
        m_page->board().animateStone(point);
        emit stonePlaced();
    });
    emit boardMade(m_page->board());
}

void PracticePlace::advance()
{
    if (m_practice->onward() == Practice::Onward::UsualSet)
        return emit usualSetWanted();
    if (m_practice->onward() == Practice::Onward::Back)
        return emit backWanted();
    const std::optional<GamePlan> game = m_practice->nextGame();
    m_practice->advance();
    showPuzzle();
    if (game)
        emit gameWanted(*game);
}

void PracticePlace::showPuzzle()
{
    if (const auto puzzle = m_practice->puzzle())
        m_exercise.start(*puzzle);
    else
        m_exercise.stop();
    m_page->board().setCursorPoint(m_exercise.position().board().centre());
    showCaption();
}

void PracticePlace::showCaption()
{
    m_page->setCaption(m_practice->caption());
    shell().refresh();
}

} // namespace wuzi

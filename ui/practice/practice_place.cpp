#include "ui/practice/practice_place.h"

#include "ui/practice/practice_page.h"

#include <QBoxLayout>

namespace wuzi {

PracticePlace::PracticePlace(Shell& shell) : Place(shell)
{
    bindCommands();
    connect(&m_exercise, &Exercise::changed, &shell, &Shell::refresh);
    connect(&m_exercise, &Exercise::attemptEnded, this, [this](Attempt attempt) {
        const bool isRated = m_practice->record(attempt);
        if (isRated)
            emit attemptMade(m_exercise.puzzle(), attempt);
        showCaption();
    });
    connect(&shell, &Shell::retranslated, this, [this] {
        if (hasBegun())
            showCaption();
    });
}

PracticePlace::~PracticePlace()
{
    // It reads the exercise, which goes before a widget's children do.
    delete m_page;
}

void PracticePlace::bindCommands()
{
    using enum Exercise::State;
    const auto bind = [this](Command command, Binding binding) {
        shell().bind(command, std::move(binding), this, this);
    };
    const auto hasTask = [this] { return m_caption.ending.isEmpty(); };
    bind(Command::Hint,
         {[this] { m_exercise.requestHint(); },
          [this] { return m_exercise.state() == YourMove || m_exercise.state() == Rejected; }});
    bind(Command::Undo,
         {.run = [this] { m_exercise.takeBack(); },
          .isPossible = [this, hasTask] { return hasTask() && !m_exercise.moves().empty(); },
          .buttonText =
              [this] { return m_exercise.state() == Rejected ? tr("Take it back") : tr("Start over"); }});
    const auto advance = [this] {
        m_practice->advance();
        showPuzzle();
    };
    const auto nextText = [this] {
        if (m_exercise.state() != Solved && m_exercise.state() != Idle)
            return tr("Skip");
        return m_caption.nextText.isEmpty() ? tr("Next") : m_caption.nextText;
    };
    bind(Command::NextMove, {.run = advance, .isPossible = hasTask, .buttonText = nextText});
}

void PracticePlace::begin(std::unique_ptr<Practice> practice, bool isUsualSet)
{
    m_hasUsualSet = isUsualSet;
    if (!m_page)
        makePage();
    m_practice = std::move(practice);
    shell().show(*this);
    showPuzzle();
}

void PracticePlace::forgetSet()
{
    Q_ASSERT(!isInFront());
    m_exercise.stop();
    m_practice.reset();
}

QBoxLayout& PracticePlace::noticeColumn()
{
    return m_page->column();
}

BoardWidget* PracticePlace::shownBoard() const
{
    return m_page ? &m_page->board() : nullptr;
}

void PracticePlace::takeFocus()
{
    Q_ASSERT(m_page);
    m_page->board().setFocus();
}

void PracticePlace::escape()
{
    if (m_page->board().hasFocus())
        shell().goBack();
    else
        takeFocus();
}

void PracticePlace::makePage()
{
    m_page = new PracticePage(m_exercise, shell(), this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_page);
    connect(m_page, &PracticePage::choiceMade, this, [this](int index) {
        m_practice->choose(index);
        showPuzzle();
    });
    connect(&m_exercise, &Exercise::stonePlaced, this, [this](Point point) {
        m_page->board().animateStone(point);
        emit stonePlaced();
    });
    emit boardMade(m_page->board());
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
    m_caption = m_practice->caption();
    m_page->setCaption(m_caption);
    shell().refresh();
}

} // namespace wuzi

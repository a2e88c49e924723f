#include "ui/analyse/sets/puzzle_set_dialog.h"

#include "core/record/move_text.h"
#include "ui/analyse/sets/puzzle_form_panel.h"
#include "ui/kit/card.h"
#include "ui/kit/file_dialogs.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QScreen>

namespace wuzi {

PuzzleSetDialog::PuzzleSetDialog(PuzzleForm onBoard, const QString& path, QWidget* parent)
    : QDialog(parent),
      m_onBoard(std::move(onBoard)),
      m_name(plainLabel(this, TextSize::Heading)),
      m_list(new QListView(this))
{
    setWindowTitle(tr("Puzzle set"));
    auto* grid = new QGridLayout(this);
    grid->addLayout(makeListColumn(), 0, 0, 2, 1);
    m_form = new PuzzleFormPanel(this);
    m_checkCard = new Card(this);
    m_check = plainLabel(m_checkCard);
    m_check->setObjectName("check");
    m_checkCard->column().addWidget(m_check);
    m_news = plainLabel(this);
    m_news->setObjectName("news");
    grid->addWidget(m_form, 0, 1);
    grid->addWidget(m_checkCard, 1, 1);
    grid->addWidget(m_news, 2, 0, 1, 2);
    grid->addWidget(makeButtons(), 3, 0, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    grid->setHorizontalSpacing(2 * spacingStep);
    resize((QSize(50, 38) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &PuzzleSetDialog::showRow);
    connect(m_form, &PuzzleFormPanel::edited, this, [this] {
        if (isOnNewPuzzle())
            m_onBoard = m_form->form();
        else if (m_form->objection().isEmpty())
            m_edit = {row(), m_form->form().toRecord()};
        showState();
    });
    connect(&m_rows, &PuzzleListModel::checked, this, &PuzzleSetDialog::showState);
    connect(&m_set, &PuzzleSet::changed, this, &PuzzleSetDialog::followSet);
    connect(&m_set, &PuzzleSet::problem, this,
            [this](const QString& text) { m_news->setText(printable(text)); });
    followSet();
    m_form->setFocus();
    if (!path.isEmpty())
        m_set.open(path);
}

QLayout* PuzzleSetDialog::makeListColumn()
{
    m_list->setModel(&m_rows);
    m_list->setObjectName("puzzles");
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setAccessibleName(tr("The puzzles of the set"));
    const auto always = [] { return true; };
    const auto moveBy = [this](int step) {
        return [this, step] {
            change([&](Games& games) { games.move(row(), row() + step); }, row() + step, {});
        };
    };
    const auto remove = [this] {
        change([this](Games& games) { games.remove(row()); }, row(),
               tr("Puzzle %1 is removed. Undo brings it back.").arg(row() + 1));
    };
    auto* column = new QGridLayout;
    column->setSpacing(spacingStep);
    column->addWidget(m_name, 0, 0, 1, 2);
    column->addWidget(makeButton(
                          tr("&New set…"), [this] { saveEdit([this] { chooseSet(true); }); }, always),
                      1, 0);
    QPushButton* open = makeButton(
        tr("Op&en a set…"), [this] { saveEdit([this] { chooseSet(false); }); }, always);
    column->addWidget(open, 1, 1);
    column->addWidget(m_list, 2, 0, 1, 2);
    QPushButton* up =
        makeButton(tr("Move &up"), moveBy(-1), [this] { return row() > 0 && !isOnNewPuzzle(); });
    column->addWidget(up, 3, 0);
    column->addWidget(
        makeButton(tr("Move &down"), moveBy(1), [this] { return row() + 1 < m_set.games().size(); }), 3, 1);
    column->addWidget(makeButton(tr("&Remove"), remove, [this] { return !isOnNewPuzzle(); }), 4, 0);
    const auto undo = [this] {
        m_edit.reset();
        m_afterChange = [this, before = row()] {
            m_list->setCurrentIndex(m_rows.index(std::min(before, m_rows.rowCount({}) - 1)));
            m_news->setText(tr("The last change is undone."));
        };
        m_set.undo();
    };
    column->addWidget(makeButton(tr("Und&o"), undo, [this] { return m_set.canUndo(); }), 4, 1);
    column->setRowStretch(2, 1);
    setTabOrder(open, m_list);
    setTabOrder(m_list, up);
    return column;
}

QWidget* PuzzleSetDialog::makeButtons()
{
    const auto hasPuzzles = [this] { return !m_set.games().isEmpty(); };
    const auto leaveFor = [this](auto wish) {
        return [this, wish] {
            saveEdit([this, wish] {
                accept();
                std::invoke(wish, this, m_set.path());
            });
        };
    };
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    m_keep = makeButton(
        {}, [this] { keep(); }, [this] { return m_form->objection().isEmpty(); });
    m_keep->setDefault(true);
    buttons->addButton(m_keep, QDialogButtonBox::AcceptRole);
    buttons->addButton(
        makeButton(tr("Sol&ve the set"), leaveFor(&PuzzleSetDialog::solvingWanted), hasPuzzles),
        QDialogButtonBox::ResetRole);
    buttons->addButton(makeButton(tr("&Problem sheet…"), leaveFor(&PuzzleSetDialog::sheetWanted), hasPuzzles),
                       QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

QPushButton* PuzzleSetDialog::makeButton(const QString& text, const std::function<void()>& act,
                                         const std::function<bool()>& isPossible)
{
    auto* button = new QPushButton(text, this);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, act] {
        if (!m_set.isBusy())
            act();
    });
    m_buttons.emplace_back(button, isPossible);
    return button;
}

int PuzzleSetDialog::row() const
{
    const QModelIndex current = m_list->currentIndex();
    return current.isValid() ? current.row() : static_cast<int>(m_set.games().size());
}

void PuzzleSetDialog::chooseSet(bool isNew, const std::function<void()>& then)
{
    askForFile(this,
               {isNew ? tr("Name the set") : tr("Open puzzles"), QFileInfo(m_set.path()).path(),
                FileQuestion::collections(),
                isNew ? FileQuestion::Wanted::FileToAddTo : FileQuestion::Wanted::File},
               [this, then](const QString& path) {
                   m_news->clear();
                   m_afterChange = then;
                   m_set.open(path);
               });
}

void PuzzleSetDialog::keep()
{
    if (m_set.path().isEmpty()) {
        return chooseSet(true, [this] {
            if (!m_set.path().isEmpty())
                keep();
        });
    }
    const GameRecord game = m_form->form().toRecord();
    if (isOnNewPuzzle())
        change([&](Games& games) { games << game; }, row(),
               tr("Puzzle %1 is added, and the set is saved.").arg(row() + 1));
    else
        change([&](Games& games) { games[row()] = game; }, row(), tr("Puzzle %1 is saved.").arg(row() + 1));
}

void PuzzleSetDialog::change(const std::function<void(Games&)>& edit, int rowAfter, const QString& news)
{
    Games games = m_set.games();
    if (const auto edited = std::exchange(m_edit, std::nullopt))
        games[edited->first] = edited->second;
    edit(games);
    m_afterChange = [this, rowAfter, news] {
        m_list->setCurrentIndex(m_rows.index(std::min(rowAfter, m_rows.rowCount({}) - 1)));
        m_news->setText(news);
    };
    m_set.change(games);
}

void PuzzleSetDialog::saveEdit(const std::function<void()>& then)
{
    if (!m_edit || m_set.isBusy()) {
        if (then)
            then();
        return;
    }
    const std::pair edit = *m_edit;
    change([](Games& /*games*/) {}, row(), tr("Puzzle %1 is saved.").arg(edit.first + 1));
    m_afterChange = [this, edit, then, showNews = m_afterChange] {
        showNews();
        if (then && m_set.games().value(edit.first) == edit.second)
            then();
    };
}

void PuzzleSetDialog::done(int result)
{
    saveEdit([this, result] { QDialog::done(result); });
}

void PuzzleSetDialog::followSet()
{
    // Its row may hold another puzzle now.
    m_edit.reset();
    const QString name = printable(QFileInfo(m_set.path()).fileName());
    m_name->setText(name.isEmpty() ? tr("A new set")
                                   : m_name->fontMetrics().elidedText(name, Qt::ElideMiddle,
                                                                      12 * m_name->fontMetrics().height()));
    m_list->setCurrentIndex(m_rows.index(m_rows.rowCount({}) - 1));
    if (!m_set.path().isEmpty())
        emit setOpened(m_set.path());
    if (m_afterChange)
        std::exchange(m_afterChange, {})();
}

void PuzzleSetDialog::showRow()
{
    saveEdit();
    m_form->setForm(isOnNewPuzzle() ? m_onBoard : PuzzleForm::ofPuzzle(m_set.games().at(row())));
    showState();
}

void PuzzleSetDialog::showState()
{
    QString text = m_form->objection();
    Card::Tone tone = Card::Tone::Bad;
    if (text.isEmpty()) {
        const Puzzle puzzle = Puzzle::fromRecord(m_form->form().toRecord());
        m_rows.checkFirst(puzzle);
        const std::optional<PuzzleCheck> check = m_rows.checkOf(puzzle);
        text = check ? check->sentence() : tr("Wuzi is checking it…");
        tone = Card::Tone::Plain;
        if (check)
            tone = check->isWarning() ? Card::Tone::Attention : Card::Tone::Good;
    }
    m_check->setText(text);
    m_checkCard->setTone(tone);
    m_keep->setText(isOnNewPuzzle() ? tr("&Add to the set") : tr("&Save this puzzle"));
    for (const auto& [button, isPossible] : m_buttons)
        button->setEnabled(isPossible());
}

} // namespace wuzi

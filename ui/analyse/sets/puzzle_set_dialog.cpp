#include "ui/analyse/sets/puzzle_set_dialog.h"

#include "core/record/move_text.h"
#include "ui/analyse/sets/puzzle_form_panel.h"
#include "ui/kit/card.h"
#include "ui/kit/elision.h"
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

PuzzleSetDialog::PuzzleSetDialog(Tabs& tabs, PuzzleForm onBoard, const QString& path, QWidget* parent)
    : QDialog(parent),
      m_onBoard(std::move(onBoard)),
      m_set(tabs),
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
        if (isOnNewPuzzle()) {
            m_onBoard = m_form->form();
        } else {
            PuzzleForm form = m_form->form();
            // An answer that is only half typed is not taken.
            if (!m_form->objection().isEmpty()) {
                form = PuzzleForm::ofPuzzle(form.origin);
                form.comment = m_form->form().comment;
            }
            m_edit = {row(), form, m_form->objection()};
            m_set.editComment(row(), form);
        }
        showState();
    });
    connect(&m_rows, &PuzzleListModel::checked, this, &PuzzleSetDialog::showState);
    connect(&m_set, &OpenSet::changed, this, &PuzzleSetDialog::followSet);
    connect(&m_set, &OpenSet::problem, this,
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
            change([this, from = row(), step] { m_set.move(from, from + step); }, row() + step, {});
        };
    };
    const auto remove = [this] {
        change([this, removed = row()] { m_set.remove(removed); }, row(),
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
        makeButton(tr("Move &down"), moveBy(1), [this] { return row() + 1 < m_rows.games().size(); }), 3, 1);
    column->addWidget(makeButton(tr("&Remove"), remove, [this] { return !isOnNewPuzzle(); }), 4, 0);
    const auto undo = [this] {
        change([this] { m_set.undo(); }, row(), tr("The last change is undone."));
        m_list->setCurrentIndex(m_rows.index(m_set.changedRow()));
    };
    column->addWidget(makeButton(tr("Und&o"), undo, [this] { return m_set.canUndo(); }), 4, 1);
    column->setRowStretch(2, 1);
    setTabOrder(open, m_list);
    setTabOrder(m_list, up);
    return column;
}

QWidget* PuzzleSetDialog::makeButtons()
{
    const auto hasPuzzles = [this] { return !m_rows.games().isEmpty(); };
    const auto leaveFor = [this](auto wish) {
        return [this, wish] {
            saveEdit([this, wish] {
                const QString path = m_set.path();
                accept();
                std::invoke(wish, this, path);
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
    return current.isValid() ? current.row() : static_cast<int>(m_rows.games().size());
}

void PuzzleSetDialog::chooseSet(bool isNew, const std::function<void()>& then)
{
    askForFile(this,
               {isNew ? tr("Name the set") : tr("Open puzzles"), QFileInfo(m_set.path()).path(),
                FileQuestion::collections(),
                isNew ? FileQuestion::Wanted::FileToAddTo : FileQuestion::Wanted::File},
               [this, then](const QString& path) {
                   m_news->clear();
                   m_set.open(path, then);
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
    if (!isOnNewPuzzle())
        change([] {}, row(), tr("Puzzle %1 is saved.").arg(row() + 1));
    else if (row() < mostPuzzlesInSet)
        change([this, game = m_form->form().toRecord()] { m_set.add(game); }, row(),
               tr("Puzzle %1 is added, and the set is saved.").arg(row() + 1));
    else
        m_news->setText(tr("A set holds at most %L1 puzzles.").arg(mostPuzzlesInSet));
}

void PuzzleSetDialog::change(const std::function<void()>& edit, int rowAfter, const QString& news)
{
    applyEdit();
    edit();
    m_list->setCurrentIndex(m_rows.index(std::min(rowAfter, m_rows.rowCount({}) - 1)));
    m_news->clear();
    m_set.save([this, news] { m_news->setText(news); });
}

void PuzzleSetDialog::applyEdit()
{
    if (const auto edited = std::exchange(m_edit, std::nullopt))
        m_set.edit(edited->row, edited->form);
}

void PuzzleSetDialog::saveEdit(const std::function<void()>& then)
{
    if (m_edit)
        change([] {}, row(),
               m_edit->objection.isEmpty() ? tr("Puzzle %1 is saved.").arg(m_edit->row + 1)
                                           : tr("Of puzzle %1, only the comment is saved. %2")
                                                 .arg(m_edit->row + 1)
                                                 .arg(m_edit->objection));
    if (then)
        m_set.save(then);
}

void PuzzleSetDialog::done(int result)
{
    // A set that cannot be saved keeps its changes in its tab, so a second try closes the dialog all the
    // same.
    if (m_edit)
        saveEdit([this, result] { QDialog::done(result); });
    else
        QDialog::done(result);
}

void PuzzleSetDialog::followSet()
{
    m_rows.setGames(m_set.games());
    // Its row may hold another puzzle now.
    m_edit.reset();
    const QString name = printable(QFileInfo(m_set.path()).fileName());
    m_name->setText(name.isEmpty() ? tr("A new set")
                                   : elided(m_name->fontMetrics(), name, Qt::ElideMiddle,
                                            12 * m_name->fontMetrics().height()));
    m_list->setCurrentIndex(m_rows.index(m_rows.rowCount({}) - 1));
    if (!m_set.path().isEmpty())
        emit setOpened(m_set.path());
}

void PuzzleSetDialog::showRow()
{
    saveEdit();
    m_form->setForm(isOnNewPuzzle() ? m_onBoard : PuzzleForm::ofPuzzle(m_rows.games().at(row())));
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

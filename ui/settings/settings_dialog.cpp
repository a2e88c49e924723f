#include "ui/settings/settings_dialog.h"

#include "core/preparation/analysis_settings.h"
#include "ui/board/board_painter.h"
#include "ui/kit/elision.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QEvent>
#include <QFormLayout>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>
#include <QTimer>

namespace wuzi {
namespace {

/// A choice of board that shows itself.
class BoardPreview : public QPushButton {
public:
    BoardPreview(const BoardTheme& theme, QWidget* parent) : QPushButton(parent), m_painter({theme, false})
    {
        setCheckable(true);
        setAutoDefault(false);
        setAccessibleName(withoutMenuMarkup(BoardTheme::tr(theme.menuText)));
        setToolTip(accessibleName());
        const std::array<Move, 3> moves{Point{2, 2}, Point{3, 3}, Point{1, 3}};
        const GameRecord sample = GameRecord::fromMoves({.size = minBoardSize}, moves);
        m_scene = BoardScene::of(sample, sample.tree.endOfLine(NodeId::Root));
    }

    QSize sizeHint() const override { return QSize(5, 6) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPushButton::paintEvent(event);
        const int side = height() - fontMetrics().height() - 2 * spacingStep;
        if (side <= 0)
            return;
        QPainter painter(this);
        painter.drawImage(QRect((width() - side) / 2, spacingStep, side, side),
                          m_painter.picture(qRound(side * devicePixelRatioF()), m_scene));
        painter.setFont(fontOfSize(TextSize::Small));
        painter.drawText(rect().adjusted(0, side + spacingStep, 0, 0), Qt::AlignCenter,
                         elided(painter.fontMetrics(), accessibleName(), Qt::ElideRight, width() - 4));
    }

private:
    BoardPainter m_painter;
    BoardScene m_scene;
};

} // namespace

SettingsDialog::SettingsDialog(Shell& shell, ViewOptions& view)
    : QDialog(&shell.window()), m_shell(shell), m_view(view)
{
    new QVBoxLayout(this);
    makePage();
    resize((QSize(36, 46) * fontMetrics().height())
               .boundedTo(screen()->availableSize().expandedTo(shell.window().size()) * 0.92));
}

void SettingsDialog::changeEvent(QEvent* event)
{
    // Afterwards, when the window has translated the commands.
    if (event->type() == QEvent::LanguageChange)
        QMetaObject::invokeMethod(this, &SettingsDialog::makePage, Qt::QueuedConnection);
    QDialog::changeEvent(event);
}

void SettingsDialog::makePage()
{
    using enum Command;
    const bool isRemade = m_page != nullptr;
    // A button that loses the focus searches the whole dialog, and must not meet a half-deleted page.
    if (isRemade)
        setFocus();
    delete m_page;
    setWindowTitle(tr("Settings"));
    m_page = new QWidget(this);
    layout()->addWidget(m_page);
    auto* cards = new QScrollArea(m_page);
    m_cards = scrollingColumn(*cards);

    addChoices(addCard(tr("Language")), tr("Language"), m_shell.menu(LanguageMenu)->actions());
    addChoices(addCard(tr("Colours")), tr("Colours"),
               {m_shell.action(SystemColours), m_shell.action(LightColours), m_shell.action(DarkColours)});
    QBoxLayout& board = addCard(tr("Board"));
    addBoards(board);
    addSwitches(board, {Coordinates, MoveNumbers, MarkThreats, ShowNextMoves});
    addSwitches(addCard(tr("Playing")),
                {Sound, Animation, Remarks, ConfirmClicks, FoulLoses, ComputerResigns});
    addAdvanced();
    m_cards->addStretch();

    auto* buttons = new QDialogButtonBox(m_page);
    QPushButton* done = buttons->addButton(tr("Done"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    auto* whole = new QVBoxLayout(m_page);
    whole->setContentsMargins({});
    whole->addWidget(cards, 1);
    whole->addWidget(buttons);
    done->setDefault(true);
    setButtonKind(done, ButtonKind::Main);
    if (isRemade) {
        const Segments* languages = m_page->findChild<Segments*>();
        languages->button(languages->current())->setFocus();
    }
}

QBoxLayout& SettingsDialog::addCard(const QString& title)
{
    auto* card = new Card(m_cards->parentWidget());
    card->column().addWidget(quietLabel(card, title));
    m_cards->addWidget(card);
    return card->column();
}

void SettingsDialog::addBoards(QBoxLayout& card)
{
    auto* row = new QHBoxLayout;
    card.addLayout(row);
    auto* group = new QButtonGroup(row);
    for (const BoardTheme& theme : BoardTheme::builtIn()) {
        auto* preview = new BoardPreview(theme, card.parentWidget());
        group->addButton(preview);
        row->addWidget(preview);
        const auto follow = [this, group, preview, key = theme.key] {
            // With the user's own picture, none of them is chosen.
            group->setExclusive(false);
            preview->setChecked(m_view.board().boardStyle().theme.key == key);
            group->setExclusive(true);
        };
        follow();
        connect(&m_view.board(), &BoardWidget::optionsChanged, preview, follow);
        connect(preview, &QPushButton::toggled, this, [this, theme](bool isChosen) {
            if (isChosen)
                m_view.useTheme(theme);
        });
    }
    QPushButton* own = actionButton(m_shell.action(Command::OwnPicture), card.parentWidget());
    setButtonKind(own, ButtonKind::Quiet);
    card.addWidget(own);
}

void SettingsDialog::addChoices(QBoxLayout& card, const QString& name, const QList<QAction*>& choices)
{
    QStringList texts;
    for (const QAction* choice : choices)
        texts << withoutMenuMarkup(choice->text());
    auto* segments = new Segments(name, texts, card.parentWidget());
    segments->setCurrent(
        static_cast<int>(std::ranges::find_if(choices, &QAction::isChecked) - choices.begin()));
    connect(segments, &Segments::chosen, this, [choices](int index) { choices[index]->trigger(); });
    card.addWidget(segments);
}

void SettingsDialog::addAdvanced()
{
    QPushButton* unfold = sideButton(m_cards->parentWidget());
    unfold->setText(tr("Advanced"));
    unfold->setCheckable(true);
    setButtonKind(unfold, ButtonKind::Quiet);
    setButtonIcon(unfold, Icon::Down);
    m_cards->addWidget(unfold);
    QBoxLayout& card = addCard(tr("The engine"));
    addSwitches(card, {Command::ComputerPonders});
    addAnalysisNumbers(card);
    card.parentWidget()->hide();
    connect(unfold, &QPushButton::toggled, this,
            [this, unfold, shown = card.parentWidget()](bool isUnfolded) {
                shown->setVisible(isUnfolded);
                setButtonIcon(unfold, isUnfolded ? Icon::Up : Icon::Down);
                // Once the layout has grown.
                QTimer::singleShot(0, shown, [this, shown] {
                    m_page->findChild<QScrollArea*>()->ensureWidgetVisible(shown);
                });
            });
}

void SettingsDialog::addAnalysisNumbers(QBoxLayout& card)
{
    auto* form = new QFormLayout;
    card.addLayout(form);
    for (const auto& [text, each] :
         {std::pair{tr("Lines to show"), AnalysisSettings::lines},
          {tr("Threads"), AnalysisSettings::threads()},
          {tr("Table size, in MiB"), AnalysisSettings::tableMebibytes},
          {tr("Seconds a position, in the tools"), AnalysisSettings::secondsEach}}) {
        auto* box = new QSpinBox(card.parentWidget());
        box->setRange(each.least, each.most);
        box->setSingleStep(each.least);
        box->setValue(each.in(m_shell.settings()));
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this, key = each.key](int value) {
            m_shell.settings().setValue(key, value);
            m_shell.announceSettings();
        });
        form->addRow(text, box);
    }
}

void SettingsDialog::addSwitches(QBoxLayout& card, std::initializer_list<Command> commands)
{
    for (const Command command : commands) {
        auto* box = new QCheckBox(m_shell.action(command)->iconText(), card.parentWidget());
        box->setChecked(m_shell.isOn(command));
        connect(box, &QCheckBox::toggled, m_shell.action(command), &QAction::setChecked);
        card.addWidget(box);
    }
}

} // namespace wuzi

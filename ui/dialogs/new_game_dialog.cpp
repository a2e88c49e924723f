#include "ui/dialogs/new_game_dialog.h"

#include "core/game/computer_settings.h"
#include "core/game/wording.h"
#include "ui/panels/widget_style.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace wuzi {
namespace {

using FractionalSeconds = std::chrono::duration<double>;

/// A player box lists a person, and then the levels from 1.
PlayerChoice choiceIn(const QComboBox& box)
{
    return box.currentIndex() == 0 ? PlayerChoice{} : PlayerChoice::computer(box.currentIndex());
}

} // namespace

NewGameDialog::NewGameDialog(const GameSetup& setup, std::chrono::milliseconds thinkingTime, QWidget* parent)
    : QDialog(parent),
      m_black(makePlayerBox(setup.black)),
      m_white(makePlayerBox(setup.white)),
      m_seconds(new QDoubleSpinBox(this)),
      m_rule(new QComboBox(this)),
      m_ruleSummary(plainLabel(this)),
      m_size(new QSpinBox(this))
{
    setWindowTitle(tr("New game"));
    m_seconds->setDecimals(1);
    m_seconds->setRange(FractionalSeconds(ComputerSettings::minThinkingTime).count(),
                        FractionalSeconds(ComputerSettings::maxThinkingTime).count());
    m_seconds->setValue(FractionalSeconds(thinkingTime).count());
    m_seconds->setSuffix(tr(" s a move"));
    for (const Rule rule : allRules)
        m_rule->addItem(Wording::rule(rule));
    m_rule->setCurrentIndex(static_cast<int>(setup.variant.rule));
    m_ruleSummary->setAlignment(Qt::AlignTop);
    m_ruleSummary->setMinimumSize(fontMetrics().height() * 17, fontMetrics().lineSpacing() * 3);
    m_size->setRange(minBoardSize, maxBoardSize);
    m_size->setValue(setup.variant.size);

    auto* swap = new QPushButton(tr("Swap &colours"), this);
    swap->setAutoDefault(false);
    setTabOrder(m_white, swap);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("&Start"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Black (moves first):"), m_black);
    form->addRow(tr("&White:"), m_white);
    form->addRow(QString(), swap);
    form->addRow(tr("Level 8 &thinks for:"), m_seconds);
    form->addRow(tr("&Rule:"), m_rule);
    form->addRow(QString(), m_ruleSummary);
    form->addRow(tr("Board si&ze:"), m_size);
    form->addRow(buttons);

    for (QComboBox* box : {m_black, m_white, m_rule})
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::followChoices);
    connect(swap, &QPushButton::clicked, this, [this] {
        const int black = m_black->currentIndex();
        m_black->setCurrentIndex(m_white->currentIndex());
        m_white->setCurrentIndex(black);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    followChoices();
}

void NewGameDialog::hideVariant()
{
    for (QWidget* field : QWidgetList{m_rule, m_ruleSummary, m_size})
        static_cast<QFormLayout*>(layout())->setRowVisible(field, false);
}

GameSetup NewGameDialog::setup() const
{
    return {{allRules.at(m_rule->currentIndex()), m_size->value()}, choiceIn(*m_black), choiceIn(*m_white)};
}

std::chrono::milliseconds NewGameDialog::thinkingTime() const
{
    return std::chrono::round<std::chrono::milliseconds>(FractionalSeconds(m_seconds->value()));
}

QComboBox* NewGameDialog::makePlayerBox(const PlayerChoice& chosen)
{
    auto* box = new QComboBox(this);
    box->addItem(tr("A person"));
    for (int level = PlayerChoice::minLevel; level <= PlayerChoice::maxLevel; ++level)
        box->addItem(tr("Computer: %1").arg(Wording::numberedLevel(level)));
    box->setCurrentIndex(chosen.level);
    return box;
}

void NewGameDialog::followChoices()
{
    const GameSetup chosen = setup();
    const bool isRenju = chosen.variant.rule == Rule::Renju;
    m_ruleSummary->setText(Wording::ruleSummary(chosen.variant.rule));
    m_rule->setAccessibleDescription(m_ruleSummary->text());
    m_size->setEnabled(!isRenju);
    if (isRenju)
        m_size->setValue(defaultBoardSize);
    m_seconds->setEnabled(std::max(chosen.black.level, chosen.white.level) == PlayerChoice::maxLevel);
}

} // namespace wuzi

#include "ui/analyse/table/game_filter_dialog.h"

#include "core/record/move_text.h"
#include "core/text/wording.h"
#include "ui/kit/buttons.h"

#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace wuzi {
namespace {

/// Stands for any year.
constexpr int noYear = 1899;
constexpr int latestYear = 2199;

std::optional<int> yearIn(const QSpinBox& box)
{
    return box.value() == noYear ? std::nullopt : std::optional(box.value());
}

} // namespace

GameFilterDialog::GameFilterDialog(const FilterChoices& choices, const GameQuery& query, QWidget* parent)
    : QDialog(parent),
      m_player(new QLineEdit(this)),
      m_colour(new QComboBox(this)),
      m_firstYear(new QSpinBox(this)),
      m_lastYear(new QSpinBox(this)),
      m_openingRule(new QComboBox(this)),
      m_collection(new QComboBox(this))
{
    setWindowTitle(tr("Filter the games"));
    auto* names = new QCompleter(choices.players, m_player);
    names->setCaseSensitivity(Qt::CaseInsensitive);
    names->setFilterMode(Qt::MatchContains);
    m_player->setCompleter(names);
    m_player->setPlaceholderText(tr("Type part of a name, and pick it"));
    m_player->setMinimumWidth(fontMetrics().height() * 14);
    m_colour->addItems({tr("Any"), Wording::colour(Stone::Black), Wording::colour(Stone::White)});
    for (QSpinBox* year : {m_firstYear, m_lastYear}) {
        year->setRange(noYear, latestYear);
        year->setSpecialValueText(tr("Any"));
    }
    m_openingRule->addItem(tr("Any"));
    for (const QString& rule : choices.openingRules)
        m_openingRule->addItem(printable(rule), rule);
    m_collection->addItem(tr("Any"));
    for (const Collection& collection : choices.collections)
        m_collection->addItem(printable(collection.name()), collection.id);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* apply = buttons->addButton(tr("&Filter"), QDialogButtonBox::AcceptRole);
    apply->setDefault(true);
    setButtonKind(apply, ButtonKind::Main);
    connect(buttons->addButton(tr("&All games"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this] {
                showQuery({});
                accept();
            });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_player, &QLineEdit::textChanged, this,
            [this](const QString& name) { m_colour->setEnabled(!name.trimmed().isEmpty()); });
    m_colour->setEnabled(false);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Player:"), m_player);
    form->addRow(tr("Playing a&s:"), m_colour);
    form->addRow(tr("From the &year:"), m_firstYear);
    form->addRow(tr("&To the year:"), m_lastYear);
    form->addRow(tr("&Opening rule:"), m_openingRule);
    form->addRow(tr("Co&llection:"), m_collection);
    form->addRow(buttons);
    showQuery(query);
}

GameQuery GameFilterDialog::query() const
{
    GameQuery chosen{.player = m_player->text().simplified(),
                     .firstYear = yearIn(*m_firstYear),
                     .lastYear = yearIn(*m_lastYear),
                     .openingRule = m_openingRule->currentData().toString()};
    if (!chosen.player.isEmpty())
        chosen.colour = static_cast<Stone>(m_colour->currentIndex());
    if (m_collection->currentIndex() > 0)
        chosen.collection = m_collection->currentData().toLongLong();
    return chosen;
}

QString GameFilterDialog::describe(const GameQuery& query, const FilterChoices& choices)
{
    const auto year = [](std::optional<int> value) { return value ? QString::number(*value) : QString(); };
    QStringList parts{query.player, query.openingRule};
    if (query.colour != Stone::None)
        parts.first() = tr("%1 as %2").arg(query.player, Wording::colour(query.colour));
    if (query.firstYear || query.lastYear)
        parts << year(query.firstYear) + u'–' + year(query.lastYear);
    for (const Collection& collection : choices.collections) {
        if (collection.id == query.collection)
            parts << collection.name();
    }
    parts.removeAll(QString());
    return printable(parts.join(" · "));
}

void GameFilterDialog::showQuery(const GameQuery& query)
{
    m_player->setText(query.player);
    m_colour->setCurrentIndex(static_cast<int>(query.colour));
    m_firstYear->setValue(query.firstYear.value_or(noYear));
    m_lastYear->setValue(query.lastYear.value_or(noYear));
    m_openingRule->setCurrentIndex(std::max(0, m_openingRule->findData(query.openingRule)));
    m_collection->setCurrentIndex(query.collection ? std::max(0, m_collection->findData(*query.collection))
                                                   : 0);
}

} // namespace wuzi

#include "ui/analyse/games/game_filter_dialog.h"

#include "core/game/game_summary.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"
#include "ui/kit/buttons.h"
#include "ui/kit/widget_style.h"

#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace wuzi {
namespace {

constexpr int highestRating = 4000;
constexpr int ratingStep = 100;

QLineEdit* fieldOfNames(const QStringList& names, QWidget* parent)
{
    auto* field = new QLineEdit(parent);
    auto* completer = new QCompleter(names, field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    field->setCompleter(completer);
    field->setPlaceholderText(GameFilterDialog::tr("Type part of a name, and pick it"));
    field->setMinimumWidth(parent->fontMetrics().height() * 16);
    return field;
}

GameDate dateIn(const QLineEdit& field)
{
    return GameDate::typed(field.text().trimmed());
}

} // namespace

GameFilterDialog::GameFilterDialog(const FilterChoices& choices, const GameQuery& query, QWidget* parent)
    : QDialog(parent),
      m_player(fieldOfNames(choices.players, this)),
      m_colour(new QComboBox(this)),
      m_opponent(fieldOfNames(choices.players, this)),
      m_from(new QLineEdit(this)),
      m_until(new QLineEdit(this)),
      m_event(fieldOfNames(choices.events, this)),
      m_result(new QComboBox(this)),
      m_rating(new QSpinBox(this)),
      m_openingRule(new QComboBox(this)),
      m_collection(new QComboBox(this))
{
    setWindowTitle(tr("Filter the games"));
    m_colour->addItems({tr("Any"), Wording::colour(Stone::Black), Wording::colour(Stone::White)});
    m_result->addItem(tr("Any"));
    for (const GameResult result :
         {GameResult::BlackWon, GameResult::WhiteWon, GameResult::Drawn, GameResult::None})
        m_result->addItem(GameSummary::resultName(result), static_cast<int>(result));
    m_rating->setRange(0, highestRating);
    m_rating->setSingleStep(ratingStep);
    m_rating->setSpecialValueText(tr("Any"));
    m_openingRule->addItem(tr("Any"));
    for (const QString& rule : choices.openingRules)
        m_openingRule->addItem(printable(rule), rule);
    m_collection->addItem(tr("Any"));
    for (const Collection& collection : choices.collections)
        m_collection->addItem(printable(collection.name()), collection.id);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_apply = buttons->addButton(tr("&Filter"), QDialogButtonBox::AcceptRole);
    m_apply->setDefault(true);
    setButtonKind(m_apply, ButtonKind::Main);
    connect(buttons->addButton(tr("&All games"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this] {
                showQuery({});
                accept();
            });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QLineEdit* field : {m_player, m_from, m_until})
        connect(field, &QLineEdit::textChanged, this, &GameFilterDialog::followFields);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Player:"), m_player);
    form->addRow(tr("Playing a&s:"), m_colour);
    form->addRow(tr("A&gainst:"), m_opponent);
    form->addRow(tr("From the &date:"), m_from);
    form->addRow(tr("&To the date:"), m_until);
    form->addRow(QString(), quietLabel(this, tr("Write a date as 2024, 2024-06 or 2024-06-15.")));
    form->addRow(tr("&Event:"), m_event);
    form->addRow(tr("&Result:"), m_result);
    form->addRow(tr("&Mean rating from:"), m_rating);
    form->addRow(tr("&Opening rule:"), m_openingRule);
    form->addRow(tr("Co&llection:"), m_collection);
    form->addRow(buttons);
    showQuery(query);
    followFields();
}

void GameFilterDialog::followFields()
{
    m_colour->setEnabled(!m_player->text().trimmed().isEmpty());
    const auto isSound = [](const QLineEdit* field) {
        return field->text().trimmed().isEmpty() || dateIn(*field).isKnown();
    };
    m_apply->setEnabled(isSound(m_from) && isSound(m_until));
}

GameQuery GameFilterDialog::query() const
{
    GameQuery chosen{.player = m_player->text().simplified(),
                     .opponent = m_opponent->text().simplified(),
                     .from = dateIn(*m_from),
                     .until = dateIn(*m_until),
                     .event = m_event->text().simplified(),
                     .leastRating = m_rating->value(),
                     .openingRule = m_openingRule->currentData().toString()};
    if (!chosen.player.isEmpty())
        chosen.colour = static_cast<Stone>(m_colour->currentIndex());
    if (m_result->currentIndex() > 0)
        chosen.result = static_cast<GameResult>(m_result->currentData().toInt());
    if (m_collection->currentIndex() > 0)
        chosen.collection = m_collection->currentData().toLongLong();
    return chosen;
}

QString GameFilterDialog::describe(const GameQuery& query, const FilterChoices& choices)
{
    QStringList parts{query.player};
    if (query.colour != Stone::None)
        parts.first() = tr("%1 as %2").arg(query.player, Wording::colour(query.colour));
    if (!query.opponent.isEmpty())
        parts << tr("against %1").arg(query.opponent);
    if (query.from.isKnown() || query.until.isKnown())
        parts << (query.from.text() + " – " + query.until.text()).trimmed();
    parts << query.event << query.openingRule;
    if (query.result)
        parts << GameSummary::resultName(*query.result);
    if (query.leastRating > 0)
        parts << tr("rated %1 or more").arg(query.leastRating);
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
    m_opponent->setText(query.opponent);
    m_from->setText(query.from.text());
    m_until->setText(query.until.text());
    m_event->setText(query.event);
    m_result->setCurrentIndex(query.result ? m_result->findData(static_cast<int>(*query.result)) : 0);
    m_rating->setValue(query.leastRating);
    m_openingRule->setCurrentIndex(std::max(0, m_openingRule->findData(query.openingRule)));
    m_collection->setCurrentIndex(query.collection ? std::max(0, m_collection->findData(*query.collection))
                                                   : 0);
}

} // namespace wuzi

#include "ui/window/view_options.h"

#include <QFileDialog>
#include <QImageReader>

namespace wuzi {
namespace {

constexpr const char* themeKey = "view/theme";
constexpr const char* pictureKey = "view/picture";
constexpr const char* pictureTheme = "picture";

} // namespace

ViewOptions::ViewOptions(Shell& shell, BoardWidget& board) : Feature(shell), m_board(board)
{
    addThemeMenu();
    followSetting(Command::Coordinates, [this](bool isOn) {
        changeStyle([isOn](BoardStyle& style) { style.showsCoordinates = isOn; });
    });
    followSetting(Command::MoveNumbers, [this](bool isOn) {
        changeStyle([isOn](BoardStyle& style) { style.showsMoveNumbers = isOn; });
    });
    followSetting(Command::Animation, [this](bool isOn) { m_board.setAnimates(isOn); });
    followSetting(Command::ConfirmClicks, [this](bool isOn) { m_board.setConfirmsClicks(isOn); });
    bind(Command::FullScreen,
         {[this] { window().setWindowState(window().windowState() ^ Qt::WindowFullScreen); }});
}

void ViewOptions::applyTo(BoardWidget& other)
{
    other.copyOptions(m_board);
    connect(&m_board, &BoardWidget::optionsChanged, &other, [this, &other] { other.copyOptions(m_board); });
}

void ViewOptions::addThemeMenu()
{
    QMenu* menu = shell().menu(Command::BoardMenu);
    const QString stored = settings().value(themeKey).toString();
    for (const BoardTheme& theme : BoardTheme::builtIn()) {
        QAction* action = m_themes.addAction(QString());
        action->setData(theme.key);
        connect(action, &QAction::triggered, this, [this, theme] { useTheme(theme); });
        menu->insertAction(shell().action(Command::OwnPicture), action);
        if (theme.key == stored)
            changeStyle([&](BoardStyle& style) { style.theme = theme; });
    }
    bind(Command::OwnPicture,
         {.run = [this] { choosePicture(); },
          .isChecked = [this] { return m_board.boardStyle().theme.key == pictureTheme; }});
    m_themes.addAction(shell().action(Command::OwnPicture))->setData(pictureTheme);
    // Choosing a picture can be cancelled or fail, so the tick follows the board and not the click.
    connect(menu, &QMenu::aboutToShow, this, [this] {
        for (QAction* action : m_themes.actions()) {
            action->setCheckable(true);
            action->setChecked(action->data() == m_board.boardStyle().theme.key);
        }
    });
    if (stored == pictureTheme)
        loadPicture(settings().value(pictureKey).toString());
}

void ViewOptions::loadPicture(const QString& path)
{
    m_picture.start([path](const Progress& /*progress*/) { return readPicture(path); },
                    [this](const Picture& picture) { takePicture(picture); });
}

void ViewOptions::updateTexts()
{
    const QList<BoardTheme> themes = BoardTheme::builtIn();
    for (qsizetype index = 0; index < themes.size(); ++index)
        m_themes.actions().at(index)->setText(BoardTheme::tr(themes[index].menuText));
}

void ViewOptions::changeStyle(const std::function<void(BoardStyle&)>& change)
{
    BoardStyle style = m_board.boardStyle();
    change(style);
    m_board.setBoardStyle(style);
}

void ViewOptions::useTheme(const BoardTheme& theme)
{
    settings().setValue(themeKey, theme.key);
    changeStyle([&](BoardStyle& style) { style.theme = theme; });
}

void ViewOptions::choosePicture()
{
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + format;
    auto* dialog = new QFileDialog(&window(), tr("Choose a picture for the board"),
                                   settings().value(pictureKey).toString(),
                                   tr("Pictures (%1)").arg(patterns.join(u' ')));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { loadPicture(path); });
    openDialog(dialog);
}

ViewOptions::Picture ViewOptions::readPicture(const QString& path)
{
    // Enough for a 4K screen; a camera's full size would only cost memory.
    constexpr QSize largest{2160, 2160};
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > largest.width()) {
        const int side = std::min(size.width(), size.height());
        reader.setClipRect({(size.width() - side) / 2, (size.height() - side) / 2, side, side});
        reader.setScaledSize(largest.boundedTo({side, side}));
    }
    const QImage image = reader.read();
    return {path, image, reader.errorString()};
}

void ViewOptions::takePicture(const Picture& picture)
{
    if (picture.image.isNull()) {
        messages().showNotice(tr("The picture %1 cannot be used for the board: %2")
                                  .arg(QDir::toNativeSeparators(picture.path), picture.error));
        return;
    }
    settings().setValue(pictureKey, picture.path);
    useTheme(BoardTheme::fromPicture(picture.image));
}

} // namespace wuzi

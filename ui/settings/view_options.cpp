#include "ui/settings/view_options.h"

#include "ui/kit/file_dialogs.h"

#include <QApplication>
#include <QImageReader>

namespace wuzi {
namespace {

constexpr const char* themeKey = "view/theme";
constexpr const char* pictureKey = "view/picture";
constexpr const char* pictureTheme = "picture";

} // namespace

ViewOptions::ViewOptions(Shell& shell, BoardWidget& board) : Feature(shell), m_board(board)
{
    useStoredTheme();
    bind(Command::OwnPicture, {[this] { choosePicture(); }});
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

void ViewOptions::useStoredTheme()
{
    const QString stored = settings().value(themeKey).toString();
    for (const BoardTheme& theme : BoardTheme::builtIn()) {
        if (theme.key == stored)
            changeStyle([&](BoardStyle& style) { style.theme = theme; });
    }
    if (stored == pictureTheme)
        loadPicture(settings().value(pictureKey).toString());
}

void ViewOptions::loadPicture(const QString& path)
{
    m_picture.start([path](const Progress& /*progress*/) { return readPicture(path); },
                    [this](const Picture& picture) { takePicture(picture); });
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
    askForFile(QApplication::activeWindow(),
               {tr("Choose a picture for the board"),
                settings().value(pictureKey).toString(),
                {tr("Pictures (%1)").arg(patterns.join(u' '))}},
               [this](const QString& path) { loadPicture(path); });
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
